/* The gate by instructions. */
#include "base/memory.h"
#include "base/parallel.h"
#include "commands/gate/gate.h"
#include "measure/instructions.h"

#include <math.h>
#include <stdlib.h>

enum { BOARDS = 16, ONE_CALL_BOARDS = 4 };

/* One side of one pair. */
typedef struct {
    count_status status;
    gate_case *last; /* the case on which it stopped */
    case_boards boards;
    fault found;
    pivot_error error;
} side_result;

typedef struct {
    gate *g;
    bool *pending;                 /* for each pair */
    side_result *results;          /* for each side of each pair */
    board_counts (*counts)[SIDES]; /* for each case */
} counting;

static bool count_side(void *context, uint64_t task, int worker)
{
    (void)worker;
    const counting *all = context;
    gate *g = all->g;
    const gate_pair *pair = &g->pairs[task / SIDES];
    const int side = (int)(task % SIDES);
    side_result *r = &all->results[task];
    if (!all->pending[task / SIDES])
        return true;
    progress_step(g->progress, (double)task / (double)(SIDES * g->pair_count),
                  "counting instructions");
    counter *n = counter_open(&pair->method, pair->sides[side], NULL, &r->error);
    r->status = n ? COUNT_OK : COUNT_ERROR;
    const size_t boards = mode_is_one_call(pair->method.mode) ? ONE_CALL_BOARDS : BOARDS;
    for (size_t i = 0; i < g->case_count && r->status == COUNT_OK; i++) {
        if (g->cases[i].pair != pair)
            continue;
        r->last = &g->cases[i];
        r->status = case_boards_to_count(&r->boards, r->last->at, boards, &r->error)
                        ? counter_count(n, &r->boards.set, r->boards.warm_up_count,
                                        &all->counts[i][side], &r->found, &r->error)
                        : COUNT_ERROR;
    }
    counter_close(n);
    return true;
}

/* The kernel's work is not in the count. A rare call, as when the heap grows, does not count. */
static void warn_of_system_calls(gate *g, const gate_pair *pair, board_counts (*counts)[SIDES])
{
    size_t worst = 0;
    double largest = 0;
    for (size_t i = 0; i < g->case_count; i++) {
        const double difference = fabs(counts[i][NEW].system_calls - counts[i][OLD].system_calls);
        if (g->cases[i].pair == pair && difference > largest) {
            worst = i;
            largest = difference;
        }
    }
    if (largest >= 0.25)
        string_list_take(&g->notes,
                         text_format("%s: system calls per board changed from %.1f to %.1f on %s. "
                                     "Instruction counts leave out the kernel's work, so also run "
                                     "the gate without --instructions.",
                                     pair->name, counts[worst][OLD].system_calls,
                                     counts[worst][NEW].system_calls, g->cases[worst].at->name));
}

static void decide(counting *all, const gate_pair *pair)
{
    gate *g = all->g;
    for (size_t i = 0; i < g->case_count; i++) {
        gate_case *c = &g->cases[i];
        if (c->pair != pair)
            continue;
        for (int side = 0; side < SIDES; side++)
            c->cost[side] = all->counts[i][side].instructions;
        const double ratio = c->cost[NEW] / c->cost[OLD];
        c->ratio = (interval){ratio, ratio, ratio};
        c->decision.verdict = change_of(c->ratio, g->threshold);
    }
    warn_of_system_calls(g, pair, all->counts);
}

/* The pair stays pending if it must be counted again, with one board per process. */
static bool take_results(counting *all, size_t index, pivot_error *error)
{
    gate_pair *pair = &all->g->pairs[index];
    bool counted = true, again = false;
    for (int side = NEW; side >= OLD; side--) {
        side_result *r = &all->results[SIDES * index + (size_t)side];
        if (r->status == COUNT_ERROR)
            return pivot_fail(error, "%s", r->error.message);
        const bool not_repeatable = r->status == COUNT_NOT_REPEATABLE;
        again = again || (not_repeatable && method_fall_back_after(&pair->method, pair->sides[side],
                                                                   &r->found.outcome));
        if (r->status == COUNT_FAULT || (not_repeatable && !again))
            gate_case_fault(r->last, side, &r->found, &r->boards);
        if (r->status == COUNT_STARTS_PROCESSES)
            string_list_take(
                &all->g->notes,
                text_format("%s: cannot count instructions, because the %s side starts "
                            "other processes. Run the gate without --instructions.",
                            pair->name, side == NEW ? "new" : "old"));
        counted &= r->status == COUNT_OK;
    }
    all->pending[index] = again && gate_pair_is_sound(pair);
    if (counted)
        decide(all, pair);
    return true;
}

bool gate_count(gate *g, pivot_error *error)
{
    const size_t tasks = SIDES * g->pair_count;
    counting all = {.g = g,
                    .pending = allocate(g->pair_count, sizeof *all.pending),
                    .results = allocate(tasks, sizeof *all.results),
                    .counts = allocate(g->case_count, sizeof *all.counts)};
    for (size_t i = 0; i < g->pair_count; i++)
        all.pending[i] = gate_pair_is_sound(&g->pairs[i]);
    bool fine = counter_vector_path(g->vector_path, sizeof g->vector_path, error);
    for (int pass = 0; fine && pass < 2; pass++) { /* the second is for those that fell back */
        parallel_run(&(parallel_job){.work = count_side, .context = &all}, tasks, parallel_cores());
        for (size_t i = 0; fine && i < g->pair_count; i++)
            fine = !all.pending[i] || take_results(&all, i, error);
    }
    for (size_t task = 0; task < tasks; task++) {
        case_boards_free(&all.results[task].boards);
        fault_free(&all.results[task].found);
    }
    free(all.counts);
    free(all.results);
    free(all.pending);
    return fine;
}
