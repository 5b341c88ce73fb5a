#include "boards/cases.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/shareable.h"
#include "base/stats.h"
#include "base/text.h"
#include "search.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { INDEXES_PER_ROUND = 100000, BOARDS_PER_TASK = 4, ATTEMPTS = 16, ORACLE_EVERY = 100 };

/* In an index: the file's board, turned half round. */
#define TURNED (UINT64_C(1) << 63)

static int by_area(const void *a, const void *b)
{
    const board_size *x = a, *y = b;
    const int more = x->rows * x->cols - y->rows * y->cols;
    return more ? more : x->rows - y->rows;
}

static void sort_sizes(size_list *sizes)
{
    size_list_drop_repeats(sizes);
    qsort(sizes->items, sizes->count, sizeof *sizes->items, by_area);
}

static board_case *add_case(case_list *cases, const char *name, board_size size)
{
    cases->items = grow(cases->items, cases->count, sizeof *cases->items);
    cases->items[cases->count] = (board_case){.name = text_copy(name), .size = size};
    return &cases->items[cases->count++];
}

static board_size size_of(const pivot_board *board)
{
    return (board_size){pivot_board_rows(board), pivot_board_cols(board)};
}

static bool read_cases(case_list *cases, const char *path, const char *name, pivot_error *error)
{
    AUTO(board_set) all = {0};
    if (!board_set_read(&all, path, PIVOT_FORMAT_AUTO, error))
        return false;
    size_list sizes = {allocate(all.count, sizeof(board_size)), all.count};
    for (size_t i = 0; i < all.count; i++)
        sizes.items[i] = size_of(all.boards[i]);
    sort_sizes(&sizes);
    const size_t first = cases->count;
    for (size_t c = 0; c < sizes.count; c++)
        add_case(cases, name, sizes.items[c])->file = text_copy(path);
    for (size_t i = 0; i < all.count; i++) {
        const board_size size = size_of(all.boards[i]);
        const board_size *found = bsearch(&size, sizes.items, sizes.count, sizeof size, by_area);
        board_set_add_solved(&cases->items[first + (size_t)(found - sizes.items)].boards,
                             all.boards[i], all.answers[i]);
    }
    all.count = 0; /* the cases own the boards now */
    free(sizes.items);
    return true;
}

/* A file's name, with as many of its folders as tell it from the other files. */
static const char *distinct_name(const string_list *paths, size_t which)
{
    for (int parts = 1;; parts++) {
        const char *name = path_tail(paths->items[which], parts);
        size_t alike = 0;
        for (size_t i = 0; i < paths->count; i++)
            alike += strcmp(name, path_tail(paths->items[i], parts)) == 0;
        if (alike == 1 || name == paths->items[which])
            return name;
    }
}

/* A file that is named twice is read once. */
static bool read_files(case_list *cases, const string_list *given, pivot_error *error)
{
    AUTO(string_list) files = {0};
    AUTO(string_list) whole = {0};
    AUTO(string_list) real = {0};
    for (size_t i = 0; i < given->count; i++) {
        const char *file = given->items[i];
        const bool piped = strcmp(file, "-") == 0;
        AUTO_FREE char *resolved = piped ? NULL : realpath(file, NULL);
        if (!string_list_has(&real, resolved ? resolved : file)) {
            string_list_add(&real, resolved ? resolved : file);
            string_list_add(&files, file);
            string_list_take(&whole, piped ? text_copy("stdin") : path_absolute(file));
        }
    }
    for (size_t i = 0; i < files.count; i++) {
        AUTO_FREE char *name = shareable_tail(whole.items[i], distinct_name(&whole, i));
        if (!read_cases(cases, files.items[i], name, error))
            return false;
    }
    return true;
}

bool case_list_make(case_list *cases, const case_request *request, const char *default_sizes,
                    pivot_error *error)
{
    *cases = (case_list){0};
    if (request->files.count)
        return read_files(cases, &request->files, error);
    size_list sizes = {.count = request->sizes.count};
    if (sizes.count)
        sizes.items = memcpy(allocate(sizes.count, sizeof(board_size)), request->sizes.items,
                             sizes.count * sizeof(board_size));
    else
        size_list_parse(&sizes, default_sizes, NULL);
    sort_sizes(&sizes);

    const workload_list *asked = &request->workloads;
    bool fine = true;
    for (size_t w = 0; w < (asked->count ? asked->count : pivot_standard_count()); w++) {
        const pivot_workload workload = asked->count ? asked->items[w] : pivot_standard_at(w);
        for (const board_size *size = sizes.items; fine && size < sizes.items + sizes.count;
             size++) {
            if (!request->sizes.count && size->rows < pivot_family_min_side(workload.family))
                continue; /* a size that the user asked for gets the generator's error instead */
            char name[PIVOT_WORKLOAD_NAME_SIZE];
            board_case *c = add_case(cases, pivot_workload_name(workload, name), *size);
            c->workload = workload;
            c->seed = request->seed;
            fine = board_set_generate(&c->boards, workload, size->rows, size->cols, c->seed, 0, 1,
                                      error);
        }
    }
    free(sizes.items);
    return fine;
}

void case_list_free(case_list *cases)
{
    for (size_t i = 0; i < cases->count; i++) {
        free(cases->items[i].name);
        free(cases->items[i].file);
        board_set_free(&cases->items[i].boards);
    }
    free(cases->items);
}

size_t case_boards_needed(board_size size)
{
    const int cells = size.rows * size.cols;
    const int small = 100000 / cells < 2048 ? 100000 / cells : 2048;
    const int large = 2560000 / cells > 4 ? 2560000 / cells : 4; /* they take long to make */
    return small > 256 ? small : large < 256 ? large : 256;
}

/* Near the highest density that a family can reach, the generator gives up on some indexes. One
 * far along the sequence then takes the place, and *index is changed to it. */
static pivot_board *generate(const board_case *c, uint64_t *index, pivot_error *error)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++, *index += UINT64_C(1) << 48) {
        pivot_board *board =
            pivot_generate(c->workload, c->size.rows, c->size.cols, c->seed, *index, error);
        if (board)
            return board;
    }
    return NULL;
}

/* With both corners cleared, a route through the board is still one when it is walked backwards. */
static pivot_board *turned(const pivot_board *board)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    pivot_board *copy = needed(pivot_board_copy(board, NULL));
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const bool corner = (row < 2 && col < 2) || (row >= rows - 2 && col >= cols - 2);
            pivot_board_set_wall(copy, row, col,
                                 !corner &&
                                     pivot_board_is_wall(board, rows - 1 - row, cols - 1 - col));
        }
    }
    return copy;
}

typedef struct {
    case_boards *boards;
    bool by_oracle;
} drawing;

static int quick_answer(const board_case *c, const pivot_board *board)
{
    if (pivot_board_equal(board, c->boards.boards[0]))
        return c->boards.answers[0];
    AUTO_FREE pivot_search *search = needed(pivot_search_new(c->size.rows, c->size.cols));
    return pivot_search_moves(search, board);
}

static bool make_board(const drawing *d, size_t place, pivot_error *error)
{
    const board_case *c = d->boards->of;
    pivot_board **board = &d->boards->set.boards[place];
    int *answer = &d->boards->set.answers[place];
    uint64_t index = d->boards->indexes[place];
    if (!case_is_from_file(c)) {
        if (!(*board = generate(c, &index, error)))
            return false;
        *answer = d->by_oracle ? board_answer(*board) : quick_answer(c, *board);
        return index % ORACLE_EVERY != ORACLE_EVERY / 4 ||
               case_boards_confirm(d->boards, place, error);
    }
    *board = index & TURNED ? turned(c->boards.boards[index & ~TURNED])
                            : needed(pivot_board_copy(c->boards.boards[index], NULL));
    *answer = index & TURNED ? quick_answer(c, *board) : c->boards.answers[index];
    return true;
}

static bool make_some(void *context, uint64_t task, int worker)
{
    (void)worker;
    const drawing *d = context;
    board_set *set = &d->boards->set;
    for (size_t i = task * BOARDS_PER_TASK; i < set->count && i / BOARDS_PER_TASK == task; i++) {
        if (!make_board(d, i, NULL)) {
            pivot_board_free(STEAL(set->boards[i]));
            return false;
        }
    }
    return true;
}

/* Sets the indexes of the warm-up boards, and leaves room for `count` more. */
static void begin_boards(case_boards *b, const board_case *c, uint64_t round, size_t warm_up_count,
                         size_t count)
{
    case_boards_free(b);
    count += warm_up_count;
    *b = (case_boards){.of = c,
                       .warm_up_count = warm_up_count,
                       .set = {.boards = allocate(count, sizeof(pivot_board *)),
                               .answers = allocate(count, sizeof(int)),
                               .count = count}};
    b->indexes = allocate(count, sizeof *b->indexes);
    for (size_t i = 0; i < warm_up_count; i++)
        b->indexes[i] = case_is_from_file(c)
                            ? TURNED | (round * warm_up_count + i) % c->boards.count
                            : round * INDEXES_PER_ROUND + i;
}

static bool make_boards(case_boards *b, bool by_oracle, pivot_error *error)
{
    drawing d = {b, by_oracle};
    const clock_t start = clock();
    parallel_run(&(parallel_job){.work = make_some, .context = &d},
                 (b->set.count + BOARDS_PER_TASK - 1) / BOARDS_PER_TASK, parallel_cores());
    for (size_t i = 0; i < b->set.count; i++)
        if (!b->set.boards[i] && !make_board(&d, i, error))
            return false;
    b->making_ns = 1e9 * (double)(clock() - start + 1) / CLOCKS_PER_SEC / (double)b->set.count;
    b->has_repeats = board_set_has_repeats(&b->set);
    return true;
}

/* A round's generated boards begin with this many that are never measured. */
static size_t most_warm_up_boards(const board_case *c)
{
    return 1 + case_boards_needed(c->size) / 16;
}

static size_t warm_up_boards(const board_case *c, size_t measured)
{
    const size_t most = stats_count(2 + (double)measured / 8, most_warm_up_boards(c));
    return case_is_from_file(c) && c->boards.count < most ? c->boards.count : most;
}

uint64_t case_index_of(const board_case *c, uint64_t round, size_t number)
{
    return number + (case_is_from_file(c) ? 0 : round * INDEXES_PER_ROUND + most_warm_up_boards(c));
}

static void list_round(case_boards *b, const board_case *c, uint64_t round, size_t warm_up_count,
                       size_t count)
{
    begin_boards(b, c, round, warm_up_count, count);
    for (size_t i = 0; i < count; i++)
        b->indexes[warm_up_count + i] = case_index_of(c, round, i);
}

bool case_boards_draw(case_boards *b, const board_case *c, uint64_t round, size_t count,
                      pivot_error *error)
{
    count = case_is_from_file(c) ? c->boards.count : count;
    list_round(b, c, round, warm_up_boards(c, count), count);
    return make_boards(b, false, error);
}

bool case_boards_pick(case_boards *b, const board_case *c, const uint64_t *indexes, size_t count,
                      bool with_warm_up, pivot_error *error)
{
    begin_boards(b, c, 0, with_warm_up ? warm_up_boards(c, count) : 0, count);
    memcpy(b->indexes + b->warm_up_count, indexes, count * sizeof *indexes);
    return make_boards(b, false, error);
}

bool case_boards_to_count(case_boards *b, const board_case *c, size_t count, pivot_error *error)
{
    if (case_is_from_file(c))
        list_round(b, c, 0, 0, c->boards.count);
    else
        list_round(b, c, 0, most_warm_up_boards(c), count);
    return make_boards(b, true, error);
}

void case_boards_free(case_boards *b)
{
    board_set_free(&b->set);
    free(b->indexes);
    *b = (case_boards){0};
}

bool case_boards_confirm(const case_boards *b, size_t place, pivot_error *error)
{
    if (board_answer(b->set.boards[place]) == b->set.answers[place])
        return true;
    AUTO_FREE char *where = case_boards_locate(b, place);
    return pivot_fail(error, "pivot's own searches disagree on %s; please report this bug", where);
}

uint64_t case_round_of(uint64_t index)
{
    return index / INDEXES_PER_ROUND;
}

char *case_board_source(const board_case *c, uint64_t index)
{
    if (case_is_from_file(c))
        return text_format("%s at %dx%d, board %" PRIu64 " of that size%s", c->name, c->size.rows,
                           c->size.cols, (index & ~TURNED) + 1,
                           index & TURNED ? ", turned half round and with the 2x2 cells at the "
                                            "start and the goal cleared, for the warm-up"
                                          : "");
    pivot_board_free(generate(c, &index, NULL));
    return text_format("pivot gen --family %s --size %dx%d --seed %" PRIu64 " --index %" PRIu64,
                       c->name, c->size.rows, c->size.cols, c->seed, index);
}

char *case_locate(const board_case *c, uint64_t index)
{
    if (index == NO_INDEX)
        return text_format("%s at %dx%d", c->name, c->size.rows, c->size.cols);
    AUTO_FREE char *source = case_board_source(c, index);
    return text_format(case_is_from_file(c) ? "%s" : "the board of `%s`", source);
}

char *case_boards_locate(const case_boards *b, size_t place)
{
    return case_locate(b->of, place < b->set.count ? b->indexes[place] : NO_INDEX);
}
