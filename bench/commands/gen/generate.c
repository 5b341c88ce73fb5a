/* Workers turn batches of boards into text ahead of need. The boards are then kept or skipped one
 * by one, in order. */
#include "commands/gen/generate.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "boards/board_set.h"
#include "boards/route.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH_CELLS = 1 << 17 }; /* a batch is at most this many cells, or one board */

/* Several pictures make one SVG document, as a grid of tiles. */
enum { MOST_TILES = 1000, TILE_COLUMNS = 4, GAP = 16, CAPTION = 24 };

typedef struct {
    int moves;     /* only if a filter or a picture needs it */
    size_t length; /* of its text; 0 if its answer is too short */
} made_board;

typedef struct {
    size_t size;           /* its place in the list of sizes */
    uint64_t first, count; /* counted from --index */
    uint64_t made;         /* fewer than `count` after an error */
    made_board *boards;
    char *text;
    pivot_error error;
} batch;

typedef struct {
    const generate_request *asked;
    FILE *out;
    const progress *progress;
    batch *batches;   /* one per worker */
    uint64_t last;    /* the last board of a size that may be tried, counted from --index */
    size_t next_size; /* where the next batch begins */
    uint64_t next_board;
    atomic_size_t size; /* the one being written; the count of sizes when the job has ended */
    uint64_t kept;      /* boards written at that size */
    uint64_t skipped;   /* boards since the last that was kept */
    int best;           /* the longest answer among those */
    uint64_t best_index;
    int columns, tile_height; /* no columns unless there are several pictures */
    int write_errno;
    bool failed;
    pivot_error *error;
} generation;

bool generate_check(const generate_request *asked, pivot_error *error)
{
    if (asked->count - 1 > UINT64_MAX - asked->index)
        return pivot_fail(error, "--index and --count run past the last index, %" PRIu64,
                          UINT64_MAX);
    if (asked->svg && asked->count > MOST_TILES / asked->sizes.count)
        return pivot_fail(error,
                          "a picture holds at most %d boards: ask for fewer, or for another format",
                          MOST_TILES);
    if (asked->min_moves > 0 && !pivot_family_solvable(asked->workload.family))
        return pivot_fail(
            error, "a %s board has no route: leave out --min-moves, or choose another family",
            pivot_family_name(asked->workload.family));
    for (size_t i = 0; i < asked->sizes.count; i++) {
        const int rows = asked->sizes.items[i].rows, cols = asked->sizes.items[i].cols;
        if (!pivot_workload_check(asked->workload, rows, cols, error))
            return false;
        if (pivot_density_walls(asked->workload.density, rows, cols) <= pivot_max_walls(rows, cols))
            continue;
        /* The family writes the message, because it knows which density would work. */
        AUTO_BOARD *board =
            pivot_generate(asked->workload, rows, cols, asked->seed, asked->index, error);
        if (!board)
            return false;
    }
    return true;
}

static uint64_t clamp(uint64_t value, uint64_t least, uint64_t most)
{
    return value > most ? (most < least ? least : most) : value < least ? least : value;
}

/* Batches start at one board and grow, so that a few slow boards still use every core. */
static bool take_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    generation *g = context;
    if (g->next_size < g->size) {
        g->next_size = g->size;
        g->next_board = 0;
    }
    if (g->next_size == g->asked->sizes.count)
        return false;
    const board_size size = g->asked->sizes.items[g->next_size];
    const uint64_t first = g->next_board;
    uint64_t count = clamp(first / 8 / g->asked->jobs, 1, BATCH_CELLS / (size.rows * size.cols));
    const bool ends = count > g->last - first;
    count = ends ? g->last - first + 1 : count;
    batch *b = &g->batches[worker];
    free(b->boards);
    free(b->text);
    *b = (batch){g->next_size, first, count, .boards = allocate(count, sizeof *b->boards)};
    g->next_size += ends;
    g->next_board = ends ? 0 : first + count;
    return true;
}

static bool make_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    generation *g = context;
    const generate_request *asked = g->asked;
    batch *b = &g->batches[worker];
    const board_size size = asked->sizes.items[b->size];
    size_t length;
    FILE *text = text_stream(&b->text, &length);
    for (; b->made < b->count && b->size >= g->size; b->made++) {
        AUTO_BOARD *board = pivot_generate(asked->workload, size.rows, size.cols, asked->seed,
                                           asked->index + b->first + b->made, &b->error);
        if (!board)
            break;
        const long start = ftell(text);
        int moves = asked->min_moves ? board_route(board, NULL) : 0;
        if (moves >= asked->min_moves && asked->svg)
            moves = board_write_picture(text, board);
        else if (moves >= asked->min_moves)
            pivot_board_write(text, board, asked->format);
        b->boards[b->made] = (made_board){moves, ftell(text) - start};
    }
    const bool complete = !ferror(text);
    needed(fclose(text) == 0 && complete ? b->text : NULL);
    return true;
}

static void begin_tiles(generation *g)
{
    const generate_request *asked = g->asked;
    const int tiles = (int)(asked->count * asked->sizes.count);
    g->columns = (int)clamp(tiles, 1, TILE_COLUMNS);
    for (size_t i = 0; i < asked->sizes.count; i++) {
        const int rows = asked->sizes.items[i].rows, cols = asked->sizes.items[i].cols;
        const int height = CAPTION + PIVOT_SVG_SIDE * rows / (rows > cols ? rows : cols) + GAP;
        g->tile_height = height > g->tile_height ? height : g->tile_height;
    }
    const int width = GAP + g->columns * (PIVOT_SVG_SIDE + GAP);
    const int height = GAP + (tiles + g->columns - 1) / g->columns * g->tile_height;
    fprintf(g->out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"16\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            width, height, width, height);
}

static void keep_board(generation *g, uint64_t index, made_board board, const char *text)
{
    if (g->columns) {
        const board_size size = g->asked->sizes.items[g->size];
        const int tile = (int)(g->size * g->asked->count + g->kept);
        fprintf(g->out,
                "<g transform=\"translate(%d %d)\">\n<text y=\"-7\">%dx%d, index %" PRIu64 ": ",
                GAP + tile % g->columns * (PIVOT_SVG_SIDE + GAP),
                GAP + CAPTION + tile / g->columns * g->tile_height, size.rows, size.cols, index);
        if (board.moves == PIVOT_NO_ROUTE)
            fputs("no route</text>\n", g->out);
        else
            fprintf(g->out, "%d move%s</text>\n", board.moves, board.moves == 1 ? "" : "s");
    }
    fwrite(text, 1, board.length, g->out);
    if (g->columns)
        fputs("</g>\n", g->out);
    g->kept++;
    g->skipped = 0;
}

/* Fails, with advice, after too many short boards in a row. The limit is a number of cells, but
 * lower for `longest`, whose boards are slow to make and whose answers hardly differ. */
static bool skip_board(generation *g, uint64_t index, int moves)
{
    const generate_request *asked = g->asked;
    const board_size size = asked->sizes.items[g->size];
    const pivot_workload longest = {.family = pivot_family_find("longest")};
    if (g->skipped++ == 0 || moves > g->best) {
        g->best = moves;
        g->best_index = index;
    }
    const uint64_t most = asked->workload.family == longest.family ? 256 : 1 << 18;
    if (g->skipped < clamp((1 << 25) / (size.rows * size.cols), 32, most))
        return true;
    AUTO_BOARD *board =
        pivot_generate(longest, size.rows, size.cols, asked->seed, asked->index, NULL);
    const int reach = board ? board_route(board, NULL) : 0;
    char name[PIVOT_WORKLOAD_NAME_SIZE], advice[64] = "";
    if (reach > g->best)
        snprintf(advice, sizeof advice, ", and --family longest reaches %d", reach);
    return pivot_fail(g->error,
                      "none of the %" PRIu64 " %s boards at %dx%d from index %" PRIu64
                      " on has %d moves; --min-moves %d would keep index %" PRIu64 "%s",
                      g->skipped, pivot_workload_name(asked->workload, name), size.rows, size.cols,
                      index - (g->skipped - 1), asked->min_moves, g->best, g->best_index, advice);
}

static bool use_boards(generation *g, const batch *b)
{
    const char *text = b->text;
    for (uint64_t i = 0; i < b->count && g->kept < g->asked->count; text += b->boards[i++].length) {
        const uint64_t index = g->asked->index + b->first + i;
        if (i == b->made)
            return index == g->asked->index
                       ? pivot_fail(g->error, "%s", b->error.message)
                       : pivot_fail(g->error, "at index %" PRIu64 ": %s", index, b->error.message);
        if (b->boards[i].length)
            keep_board(g, index, b->boards[i], text);
        else if (!skip_board(g, index, b->boards[i].moves))
            return false;
    }
    return g->kept == g->asked->count || b->first + (b->count - 1) < g->last ||
           pivot_fail(g->error, "the search ran past the last index; start from a lower --index");
}

static bool write_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    generation *g = context;
    const generate_request *asked = g->asked;
    if (g->batches[worker].size < g->size) /* that size already has its boards */
        return true;
    g->failed = !use_boards(g, &g->batches[worker]);
    if (g->columns && g->kept == asked->count && g->size + 1 == asked->sizes.count)
        fputs("</svg>\n", g->out);
    if (fflush(g->out) != 0 || ferror(g->out)) {
        g->write_errno = errno;
        g->failed = !pivot_fail(g->error, "cannot write the boards");
    }
    progress_step(g->progress, (g->size + (double)g->kept / asked->count) / asked->sizes.count,
                  "generating");
    if (g->failed || g->kept == asked->count) {
        g->size = g->failed ? asked->sizes.count : g->size + 1;
        g->kept = 0;
    }
    return !g->failed;
}

bool generate_boards(const generate_request *asked, FILE *out, const progress *to,
                     pivot_error *error)
{
    generation g = {.asked = asked,
                    .out = out,
                    .progress = to,
                    .error = error,
                    .batches = allocate(asked->jobs, sizeof(batch)),
                    .last = asked->min_moves ? UINT64_MAX - asked->index : asked->count - 1};
    if (asked->svg && (asked->count > 1 || asked->sizes.count > 1))
        begin_tiles(&g);
    parallel_run(&(parallel_job){take_batch, make_batch, write_batch, &g}, UINT64_MAX, asked->jobs);
    for (int i = 0; i < asked->jobs; i++) {
        free(g.batches[i].boards);
        free(g.batches[i].text);
    }
    free(g.batches);
    errno = g.write_errno; /* each thread has its own */
    return !g.failed;
}

static bool comes_next(FILE *in, const pivot_board *board, pivot_format format)
{
    AUTO_FREE char *text = board_text(board, format);
    const char *at = text;
    while (*at && getc_unlocked(in) == *at)
        at++;
    return !*at;
}

static bool is_written_in(const char *path, pivot_format format)
{
    FILE *in = fopen(path, "re"), *again = fopen(path, "re");
    pivot_reader *reader =
        in && again ? pivot_reader_open_fd(fileno(in), path, format, NULL) : NULL;
    pivot_board *board = NULL;
    bool same = reader != NULL;
    while (same && (same = pivot_reader_next(reader, &board, NULL)) && board) {
        same = comes_next(again, board, format);
        pivot_board_free(board);
    }
    same = same && getc(again) == EOF;
    pivot_reader_close(reader);
    if (in)
        fclose(in);
    if (again)
        fclose(again);
    return same;
}

bool generate_recognises(const char *path)
{
    for (pivot_format format = PIVOT_FORMAT_GRID; pivot_format_name(format); format++)
        if (is_written_in(path, format))
            return true;
    /* One picture, or the first of several. */
    return file_starts_like(path, "<svg *viewBox=\"-.25 -.25 *role=\"img\">\n<title>*x* board*");
}
