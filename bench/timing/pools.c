#include "timing/pools.h"

#include "support/files.h"
#include "support/parallel.h"

#include <stdlib.h>
#include <string.h>

static const char default_sizes[] = "5,7,10,14,20,28,40,56,75,100", quick_sizes[] = "10,30,100";

/* A branch predictor learns a short run of boards, so a pool holds a number of cells rather than
 * of boards. The bounds keep variety among large boards, and memory small at both ends. */
size_t pool_size(board_size size, timing_mode mode, bool quick)
{
    const size_t cells = (size_t)size.rows * (size_t)size.cols;
    size_t boards = 250000 / cells;
    if (boards < 64)
        boards = 640000 / cells < 64 ? 640000 / cells : 64;
    if (mode == MODE_PROCESS)
        boards *= 4; /* to outweigh the start of the process */
    if (quick)
        boards /= 2;
    return boards < 8 ? 8 : boards > 8192 ? 8192 : boards;
}

static int by_area(const void *a, const void *b)
{
    const board_size *x = a, *y = b;
    const int more = x->rows * x->cols - y->rows * y->cols;
    return more ? more : x->rows - y->rows;
}

static board_set *add_case(trial *t, const char *workload, board_size size)
{
    const size_t c = t->record.case_count;
    record_add_case(&t->record, workload, size.rows, size.cols);
    t->pools = grow(t->pools, c, sizeof *t->pools);
    t->pools[c] = (board_set){0};
    return &t->pools[c];
}

static board_size size_of(const pivot_board *board)
{
    return (board_size){pivot_board_rows(board), pivot_board_cols(board)};
}

/* The boards of each size in the file make a case. */
static bool pools_from_file(trial *t, const char *path, pivot_error *error)
{
    board_set all = {0};
    if (!board_set_read(&all, path, PIVOT_FORMAT_AUTO, error)) {
        board_set_free(&all);
        return false;
    }
    size_list sizes = {allocate(all.count, sizeof(board_size)), all.count};
    for (size_t i = 0; i < all.count; i++)
        sizes.items[i] = size_of(all.boards[i]);
    size_list_drop_repeats(&sizes);
    qsort(sizes.items, sizes.count, sizeof *sizes.items, by_area);
    for (size_t c = 0; c < sizes.count; c++)
        add_case(t, strcmp(path, "-") ? path_name(path) : "stdin", sizes.items[c]);
    for (size_t i = 0; i < all.count; i++) {
        const board_size size = size_of(all.boards[i]);
        const board_size *found = bsearch(&size, sizes.items, sizes.count, sizeof size, by_area);
        board_set_add_solved(&t->pools[found - sizes.items], all.boards[i], all.answers[i]);
    }
    all.count = 0; /* the pools own the boards now */
    board_set_free(&all);
    free(sizes.items);
    t->record.from_file = true;
    return true;
}

typedef struct {
    trial *t;
    pivot_workload *workloads; /* one per case */
    pivot_error *errors;       /* one per worker; empty unless its case failed */
    pivot_error *error;
    bool failed;
} making;

static bool make_pool(void *context, uint64_t c, int worker)
{
    const making *m = context;
    const run_case *at = &m->t->record.cases[c];
    const trial_request *request = m->t->request;
    const size_t count =
        pool_size((board_size){at->rows, at->cols}, m->t->record.mode, request->quick);
    return board_set_generate(&m->t->pools[c], m->workloads[c], at->rows, at->cols, request->seed,
                              0, count, &m->errors[worker]);
}

static bool accept_pool(void *context, uint64_t c, int worker)
{
    making *m = context;
    trial_progress(m->t, POOLS_DONE * (double)c / (double)m->t->record.case_count, "making", c);
    m->failed = *m->errors[worker].message;
    return !m->failed || pivot_fail(m->error, "%s", m->errors[worker].message);
}

static size_list sizes_wanted(const trial_request *request)
{
    size_list sizes = {0};
    if (request->sizes.count == 0)
        size_list_parse(&sizes, request->quick ? quick_sizes : default_sizes, NULL);
    for (size_t i = 0; i < request->sizes.count; i++) {
        sizes.items = grow(sizes.items, sizes.count, sizeof *sizes.items);
        sizes.items[sizes.count++] = request->sizes.items[i];
    }
    size_list_drop_repeats(&sizes);
    qsort(sizes.items, sizes.count, sizeof *sizes.items, by_area);
    return sizes;
}

bool pools_make(trial *t, pivot_error *error)
{
    const trial_request *request = t->request;
    if (request->boards_path)
        return pools_from_file(t, request->boards_path, error);

    const size_list sizes = sizes_wanted(request);
    const workload_list *asked = &request->workloads;
    const size_t workloads = asked->count ? asked->count : pivot_standard_count();
    const int jobs = parallel_cores();
    making m = {.t = t,
                .workloads = allocate(workloads * sizes.count, sizeof *m.workloads),
                .errors = allocate((size_t)jobs, sizeof *m.errors),
                .error = error};
    for (size_t w = 0; w < workloads; w++) {
        const pivot_workload workload = asked->count ? asked->items[w] : pivot_standard_at(w);
        char name[PIVOT_WORKLOAD_NAME_SIZE];
        for (size_t s = 0; s < sizes.count; s++) {
            if (!request->sizes.count &&
                sizes.items[s].rows < pivot_family_min_side(workload.family))
                continue; /* a size that the user asked for gets the generator's refusal instead */
            m.workloads[t->record.case_count] = workload;
            add_case(t, pivot_workload_name(workload, name), sizes.items[s]);
        }
    }
    parallel_run(&(parallel_job){.work = make_pool, .deliver = accept_pool, .context = &m},
                 t->record.case_count, jobs);
    free(m.workloads);
    free(m.errors);
    free(sizes.items);
    return !m.failed;
}

enum { PROBES_A_SIZE = 80, PROBE_ATTEMPTS = 1200 };

/* Most random boards have the open board's answer, and say little; few of those are kept. */
static bool add_probes(board_set *probes, board_size size, uint64_t seed, pivot_error *error)
{
    const size_t enough = probes->count + PROBES_A_SIZE;
    for (uint64_t i = 0; i < PROBE_ATTEMPTS && probes->count < enough; i++) {
        const pivot_workload dense = {pivot_family_find("scatter"),
                                      PIVOT_DENSITY_ONE / 100 * (22 + 4 * (i % 4))};
        pivot_board *board = pivot_generate(dense, size.rows, size.cols, seed, i, error);
        if (!board)
            return false;
        const int answer = board_answer(board);
        if (answer > size.rows + size.cols - 3 || i % 25 == 0)
            board_set_add_solved(probes, board, answer);
        else
            pivot_board_free(board);
    }
    return true;
}

bool pool_of_probes(board_set *probes, bool judged, uint64_t seed, pivot_error *error)
{
    static const board_size sizes[] = {{5, 5}, {6, 6}, {7, 7}, {5, 11}, {11, 5}, {9, 9}, {12, 12}};
    for (size_t s = 0; s < COUNT_OF(sizes); s++)
        if ((!judged || sizes[s].rows == sizes[s].cols) &&
            !add_probes(probes, sizes[s], seed, error))
            return false;
    /* One more wall, on the diagonal, leaves many of these without a route. */
    for (size_t i = 0, solvable = probes->count; !judged && i < solvable; i += 5) {
        pivot_board *board = pivot_board_copy(probes->boards[i], error);
        if (!board)
            return false;
        pivot_board_set_wall(board, 1 + (int)(i % 4), 1 + (int)(i % 4), true);
        board_set_add(probes, board);
    }
    return true;
}
