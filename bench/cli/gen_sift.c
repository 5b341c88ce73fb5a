/* pivot gen --min-moves: workers make and solve boards ahead, and the boards are then judged one by
 * one in order, so neither the output nor a refusal depends on how the work was shared. */
#include "cli/gen.h"

#include "support/memory.h"
#include "support/parallel.h"

#include <inttypes.h>
#include <stdlib.h>

/* How many boards in a row may fall short: about so many cells, within limits. */
enum { PATIENCE_CELLS = 1 << 25, LEAST_PATIENCE = 32, MOST_PATIENCE = 1 << 18 };

/* Each `longest` board is a search of its own, and their answers hardly differ. */
enum { LONGEST_PATIENCE = 256 };

typedef struct {
    int moves;
    pivot_board *board; /* only if it is long enough */
} candidate;

typedef struct {
    uint64_t first, count; /* `first` is an index */
    uint64_t made;         /* fewer than `count` after an error */
    candidate *candidates;
    pivot_error error;
} batch;

typedef struct {
    gen_output *out;
    const gen_settings *asked;
    size_t size_number;
    board_size size;
    uint64_t begun, kept;
    uint64_t missed; /* boards since the last that was kept */
    int best;        /* the longest answer among those */
    uint64_t best_index;
    batch *batches; /* one per worker */
} sieve;

static uint64_t patience(const sieve *run)
{
    const int most = run->asked->workload.family == pivot_family_find("longest") ? LONGEST_PATIENCE
                                                                                 : MOST_PATIENCE;
    const int boards = PATIENCE_CELLS / (run->size.rows * run->size.cols);
    return boards < LEAST_PATIENCE ? LEAST_PATIENCE : boards > most ? most : boards;
}

static void release(batch *b)
{
    for (uint64_t i = 0; i < b->made; i++)
        pivot_board_free(b->candidates[i].board);
    free(b->candidates);
    *b = (batch){0};
}

static bool take_batch(void *context, uint64_t task, int worker)
{
    sieve *run = context;
    const uint64_t first = run->asked->index + run->begun;
    if (task > 0 && first == 0) /* past the last index */
        return false;
    uint64_t count = gen_batch_size(run->asked, run->size, run->begun);
    if (count - 1 > UINT64_MAX - first)
        count = UINT64_MAX - first + 1;
    run->batches[worker] =
        (batch){.first = first, .count = count, .candidates = allocate(count, sizeof(candidate))};
    run->begun += count;
    return true;
}

static bool solve_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    const sieve *run = context;
    batch *b = &run->batches[worker];
    for (; b->made < b->count; b->made++) {
        pivot_board *board = pivot_generate(run->asked->workload, run->size.rows, run->size.cols,
                                            run->asked->seed, b->first + b->made, &b->error);
        if (!board)
            return false;
        const int moves = pivot_solve(NULL, board, NULL, NULL);
        const bool keep = moves >= run->asked->min_moves;
        b->candidates[b->made] = (candidate){.moves = moves, .board = keep ? board : NULL};
        if (!keep)
            pivot_board_free(board);
        if (moves < PIVOT_NO_ROUTE)
            return pivot_fail(&b->error, "%s", pivot_result_message(moves));
    }
    return true;
}

/* What the first `longest` board of this request answers, or 0 if there is none. */
static int longest_answer(const sieve *run)
{
    const pivot_workload longest = {.family = pivot_family_find("longest")};
    pivot_board *board = pivot_generate(longest, run->size.rows, run->size.cols, run->asked->seed,
                                        run->asked->index, NULL);
    const int moves = board ? pivot_solve(NULL, board, NULL, NULL) : 0;
    pivot_board_free(board);
    return moves;
}

static _Noreturn void give_up(sieve *run, uint64_t last)
{
    const gen_settings *asked = run->asked;
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    pivot_error error;
    pivot_fail(&error,
               "none of the %" PRIu64 " %s boards at %dx%d from index %" PRIu64
               " on has %d moves; --min-moves %d would keep index %" PRIu64,
               run->missed, pivot_workload_name(asked->workload, name), run->size.rows,
               run->size.cols, last - (run->missed - 1), asked->min_moves, run->best,
               run->best_index);
    const int reach = longest_answer(run);
    if (reach > run->best)
        pivot_fail(&error, "%s, and --family longest reaches %d", error.message, reach);
    gen_output_refuse(run->out, asked->index, error.message);
}

static void keep(sieve *run, const pivot_board *board, uint64_t index)
{
    char *text;
    size_t length;
    FILE *stream = text_stream(&text, &length);
    const uint64_t place = run->size_number * run->asked->count + run->kept++;
    const bool written = gen_format(stream, run->asked, board, index, place);
    if (fclose(stream) != 0 || !written || !text)
        gen_output_refuse(run->out, index, "out of memory");
    gen_output_write(run->out, text, length);
    free(text);
    gen_output_progress(run->out, run->size_number, run->kept);
    run->missed = 0;
}

static bool judge_batch(void *context, uint64_t task, int worker)
{
    (void)task;
    sieve *run = context;
    batch *b = &run->batches[worker];
    const uint64_t limit = patience(run);
    for (uint64_t i = 0; i < b->count && run->kept < run->asked->count; i++) {
        const uint64_t index = b->first + i;
        const candidate next = b->candidates[i];
        if (i == b->made)
            gen_output_refuse(run->out, index, b->error.message);
        if (next.board) {
            keep(run, next.board, index);
            continue;
        }
        if (run->missed++ == 0 || next.moves > run->best) {
            run->best = next.moves;
            run->best_index = index;
        }
        if (run->missed == limit)
            give_up(run, index);
    }
    release(b);
    return run->kept < run->asked->count;
}

void gen_sift(gen_output *out, size_t size)
{
    const gen_settings *asked = out->asked;
    sieve run = {.out = out,
                 .asked = asked,
                 .size_number = size,
                 .size = asked->sizes.items[size],
                 .batches = allocate(asked->jobs, sizeof(batch))};
    const parallel_job job = {
        .take = take_batch, .work = solve_batch, .deliver = judge_batch, .context = &run};
    parallel_run(&job, UINT64_MAX, asked->jobs);
    for (int worker = 0; worker < asked->jobs; worker++)
        release(&run.batches[worker]);
    free(run.batches);
    if (run.kept < asked->count)
        gen_output_refuse(out, asked->index,
                          "the search ran past the last index; start from a lower --index");
}
