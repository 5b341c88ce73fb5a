/* pivot gen: workers turn batches of boards into text, which is written in order. */
#include "cli/gen.h"

#include "boards/corpus/corpus.h"
#include "boards/corpus/export.h"
#include "support/memory.h"
#include "support/parallel.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 0x100, FAMILY, DENSITY, SEED, INDEX, COUNT, MIN_MOVES, FORMAT, CORPUS };

static const struct argp_option options[] = {
    {"size", SIZE, "SIZES", 0, "A comma list of N, RxC or A..B:STEP (required)", 1},
    {"family", FAMILY, "F", 0,
     "One of `pivot list families` (default scatter), or a workload such as uniform:0.20", 1},
    {"density", DENSITY, "D", 0, "The share of cells that are walls (default 0.30)", 1},
    {"seed", SEED, "S", 0, "Selects the sequence of boards (default 0)", 2},
    {"index", INDEX, "I", 0, "The first board's place in the sequence (default 0)", 2},
    {"count", COUNT, "K", 0, "Boards per size (default 1)", 2},
    {"min-moves", MIN_MOVES, "M", 0,
     "Skip boards with a shorter answer: write the first K from index I on that are left", 2},
    {"format", FORMAT, "F", 0,
     "grid (default), json, spaced, braces, art, or svg: a picture with a shortest route", 3},
    {"output", 'o', "FILE", 0, "Write FILE, whole or not at all, instead of standard output", 3},
    {"jobs", 'j', "N", 0, "Threads (default: one per core); the output is the same for any N", 3},
    {"corpus", CORPUS, "DIR", 0,
     "Instead, export the judge's boards of `pivot check` as numbered .in and .ans files", 4},
    {0}};

static error_t parse(int key, char *text, struct argp_state *state)
{
    gen_settings *asked = state->input;
    pivot_error error;
    for (const struct argp_option *option = options; option->name; option++)
        if (option->key == key && key != SEED && key != CORPUS && key != 'j')
            asked->board_option = option->name;
    switch (key) {
    case SIZE:
        cli_require(size_list_parse(&asked->sizes, text, &error), &error);
        return 0;
    case FAMILY:
        asked->family = text;
        return 0;
    case DENSITY:
        asked->density = text;
        return 0;
    case SEED:
        asked->seed = cli_integer("--seed", text, 0, UINT64_MAX);
        return 0;
    case INDEX:
        asked->index = cli_integer("--index", text, 0, UINT64_MAX);
        return 0;
    case COUNT:
        asked->count = cli_integer("--count", text, 1, UINT64_MAX);
        return 0;
    case MIN_MOVES:
        asked->min_moves = (int)cli_integer("--min-moves", text, 0, INT32_MAX);
        return 0;
    case FORMAT:
        asked->svg = cli_output_format(text, &asked->format);
        return 0;
    case CORPUS:
        asked->corpus = text;
        return 0;
    case 'o':
        asked->output = strcmp(text, "-") == 0 ? NULL : text;
        return 0;
    case 'j':
        asked->jobs = (int)cli_integer("--jobs", text, 1, PARALLEL_MAX_JOBS);
        return 0;
    case ARGP_KEY_ARG:
        cli_die("'%s' is not an option: sizes go after --size, and a file after -o", text);
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static pivot_workload chosen_workload(const gen_settings *asked)
{
    if (asked->density && strchr(asked->family, ':'))
        cli_die("the density is given twice, by --family %s and by --density", asked->family);
    char *text = asked->density ? text_format("%s:%s", asked->family, asked->density)
                                : text_copy(asked->family);
    pivot_workload workload;
    pivot_error error;
    cli_require(pivot_workload_parse(text, &workload, &error), &error);
    free(text);
    return workload;
}

/* Refuses, before anything is written, whatever is sure to fail. */
static void check_request(const gen_settings *asked)
{
    if (asked->sizes.count == 0)
        cli_die("--size is required, as in `pivot gen --size 20`");
    if (asked->count - 1 > UINT64_MAX - asked->index)
        cli_die("--index and --count run past the last index, %" PRIu64, UINT64_MAX);
    if (asked->svg && asked->count > GEN_SHEET_BOARDS / asked->sizes.count)
        cli_die("a picture holds at most %d boards: ask for fewer, or for another format",
                GEN_SHEET_BOARDS);
    if (asked->min_moves > 0 && !pivot_family_solvable(asked->workload.family))
        cli_die("a %s board has no route: leave out --min-moves, or choose another family",
                pivot_family_name(asked->workload.family));
    for (size_t i = 0; i < asked->sizes.count; i++) {
        const int rows = asked->sizes.items[i].rows, cols = asked->sizes.items[i].cols;
        pivot_error error;
        cli_require(pivot_workload_check(asked->workload, rows, cols, &error), &error);
        if (pivot_density_walls(asked->workload.density, rows, cols) >
            pivot_max_walls(rows, cols)) {
            /* The family words the refusal, because it knows what would work. */
            pivot_board *board =
                pivot_generate(asked->workload, rows, cols, asked->seed, asked->index, &error);
            cli_require(board != NULL, &error);
            pivot_board_free(board);
        }
    }
}

/* Batches start at one board and grow, so that a few slow boards still use every core. */
uint64_t gen_batch_size(const gen_settings *asked, board_size size, uint64_t begun)
{
    const uint64_t grown = begun / (8 * (uint64_t)asked->jobs);
    const uint64_t room = GEN_BATCH_CELLS / (size.rows * size.cols);
    const uint64_t count = grown < room ? grown : room;
    return count == 0 ? 1 : count;
}

typedef struct {
    size_t size;           /* its place in the list of sizes */
    uint64_t first, count; /* counted from --index */
    uint64_t made;         /* fewer than `count` after an error */
    char *text;
    size_t length;
    pivot_error error;
} batch;

typedef struct {
    const gen_settings *asked;
    gen_output *out;
    size_t next_size;
    uint64_t next_board;
    batch *batches; /* one per worker */
} production;

static bool take_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    production *run = context;
    const gen_settings *asked = run->asked;
    if (run->next_board == asked->count) {
        run->next_size++;
        run->next_board = 0;
    }
    if (run->next_size == asked->sizes.count)
        return false;

    const uint64_t most =
        gen_batch_size(asked, asked->sizes.items[run->next_size], run->next_board);
    const uint64_t left = asked->count - run->next_board, count = most < left ? most : left;
    run->batches[worker] =
        (batch){.size = run->next_size, .first = run->next_board, .count = count};
    run->next_board += count;
    return true;
}

static bool make_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    const production *run = context;
    const gen_settings *asked = run->asked;
    batch *b = &run->batches[worker];
    const board_size size = asked->sizes.items[b->size];
    FILE *text = text_stream(&b->text, &b->length);
    bool written = true;
    for (; written && b->made < b->count; b->made++) {
        const uint64_t number = b->first + b->made;
        pivot_board *board = pivot_generate(asked->workload, size.rows, size.cols, asked->seed,
                                            asked->index + number, &b->error);
        if (!board)
            break;
        written =
            gen_format(text, asked, board, asked->index + number, b->size * asked->count + number);
        pivot_board_free(board);
    }
    if (fclose(text) != 0 || !written || !b->text) {
        b->made = b->length = 0;
        pivot_fail(&b->error, "out of memory");
    }
    return b->made == b->count;
}

/* A failure ends the program from here, rather than wait for boards that nobody will read. */
static bool write_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    production *run = context;
    const gen_settings *asked = run->asked;
    batch *b = &run->batches[worker];
    gen_output_write(run->out, b->text, b->length);
    free(b->text);
    if (b->made < b->count)
        gen_output_refuse(run->out, asked->index + b->first + b->made, b->error.message);
    gen_output_progress(run->out, b->size, b->first + b->count);
    return true;
}

static void produce(gen_output *out)
{
    const gen_settings *asked = out->asked;
    production run = {.asked = asked, .out = out, .batches = allocate(asked->jobs, sizeof(batch))};
    const parallel_job job = {
        .take = take_batch, .work = make_batch, .deliver = write_batch, .context = &run};
    parallel_run(&job, UINT64_MAX, asked->jobs);
    free(run.batches);
}

static int export_corpus(const gen_settings *asked)
{
    if (asked->board_option)
        cli_die("--corpus chooses its own boards and files, so it does not go with --%s",
                asked->board_option);
    pivot_error error;
    cli_require(corpus_export(asked->corpus, asked->seed, asked->jobs, &error), &error);
    cli_note("wrote %zu boards and their answers to %s", corpus_size(CORPUS_JUDGE), asked->corpus);
    return EXIT_FINE;
}

int command_gen(int argc, char **argv)
{
    static const struct argp argp = {
        .options = options,
        .parser = parse,
        .args_doc = "--size SIZES\n--corpus DIR",
        .doc = "Generate boards. The same family, size, density, seed and index give the same "
               "board on every machine and in every release.\v"
               "Examples:\n"
               "  pivot gen --size 20 --family maze --format art\n"
               "  pivot gen --size 100 --density 0.4 --count 1000 -o boards.txt\n"
               "  pivot gen --size 100 --density 0.4 --index 731    # one of those again\n"
               "  pivot gen --size 20 --min-moves 50 --format svg -o board.svg\n"
               "  pivot gen --corpus cases\n"
               "  pivot gen --size 5..100:5,8x300 --seed 7 | pivot solve"};
    const int cores = parallel_cores();
    gen_settings asked = {.family = "scatter",
                          .count = 1,
                          .format = PIVOT_FORMAT_GRID,
                          .jobs = cores < PARALLEL_MAX_JOBS ? cores : PARALLEL_MAX_JOBS};
    cli_parse(&argp, argc, argv, &asked);
    cli_isa(); /* no board depends on it, but a bad one is an error in every command */
    if (asked.corpus)
        return export_corpus(&asked);
    asked.workload = chosen_workload(&asked);
    check_request(&asked);
    gen_output out = gen_output_open(&asked);
    if (asked.min_moves == 0)
        produce(&out);
    else
        for (size_t size = 0; size < asked.sizes.count; size++)
            gen_sift(&out, size);
    gen_output_close(&out);
    free(asked.sizes.items);
    return EXIT_FINE;
}
