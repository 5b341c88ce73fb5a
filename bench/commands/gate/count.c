/* The gate by instructions. Every case is counted twice, to see that its counts repeat. The first
 * time the caches are simulated too.
 *
 * It uses 16 boards after one call that is left out, or in cold mode the first call on 4; or all
 * of a file's. The two counts are at least a second apart. If they differ, the case is counted
 * up to seven times, and its interval spans the extremes. */
#include "base/memory.h"
#include "base/parallel.h"
#include "commands/gate/gate.h"
#include "measure/instructions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BOARDS = 16, ONE_CALL_BOARDS = 4 };

/* Counts that differ by more than this share of the threshold are taken up to MOST_COUNTS times. By
 * chance, all seven of one side lie above all of the other's once in 3,432 times. */
static const double SMALL_SPREAD = 0.05;
enum { MOST_COUNTS = 7 };

/* One side of one case. */
typedef struct {
    board_counts first, latest;
    interval instructions; /* the least, the mean and the most */
} side_counts;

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
    bool *pending;                /* for each pair */
    side_result *results;         /* for each side of each pair */
    side_counts (*counts)[SIDES]; /* for each case */
    size_t taken;                 /* counts of each pending case so far */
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
    counter *n = counter_open(&pair->method, pair->sides[side], all->taken == 0, NULL, &r->error);
    r->status = n ? COUNT_OK : COUNT_ERROR;
    const size_t boards = mode_is_one_call(pair->method.mode) ? ONE_CALL_BOARDS : BOARDS;
    for (size_t i = 0; i < g->case_count && r->status == COUNT_OK; i++) {
        if (g->cases[i].pair != pair)
            continue;
        r->last = &g->cases[i];
        r->status = case_boards_to_count(&r->boards, r->last->at, boards, &r->error)
                        ? counter_count(n, &r->boards.set, r->boards.warm_up_count,
                                        &all->counts[i][side].latest, &r->found, &r->error)
                        : COUNT_ERROR;
    }
    counter_close(n);
    return true;
}

/* The kernel's work is not in the count. A rare call, as when the heap grows, does not count. */
static void warn_of_system_calls(gate *g, const gate_pair *pair, side_counts (*counts)[SIDES])
{
    size_t worst = 0;
    double largest = 0;
    for (size_t i = 0; i < g->case_count; i++) {
        const double difference =
            fabs(counts[i][NEW].first.system_calls - counts[i][OLD].first.system_calls);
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
                                     pair->name, counts[worst][OLD].first.system_calls,
                                     counts[worst][NEW].first.system_calls,
                                     g->cases[worst].at->name));
}

/* Roughly, in instructions. */
static double cost_with_misses(const board_counts *c)
{
    return c->instructions + cost_weights[COST_L1_MISSES] * c->l1_misses +
           cost_weights[COST_LAST_LEVEL_MISSES] * c->last_level_misses;
}

static void warn_of_cache_misses(gate *g, const gate_pair *pair, side_counts (*counts)[SIDES])
{
    static const double MATTERS = 0.05;
    size_t worst = g->case_count;
    double largest = MATTERS;
    for (size_t i = 0; i < g->case_count; i++) {
        const gate_case *c = &g->cases[i];
        if (c->pair != pair || c->decision.verdict == CHANGE_SLOWER)
            continue;
        const double ratio =
            cost_with_misses(&counts[i][NEW].first) / cost_with_misses(&counts[i][OLD].first);
        const double gain = ratio - c->ratio.middle;
        if (gain > largest && ratio > 1 - g->threshold) {
            worst = i;
            largest = gain;
        }
    }
    if (worst == g->case_count)
        return;
    const board_counts *old = &counts[worst][OLD].first, *new = &counts[worst][NEW].first;
    string_list_take(
        &g->notes,
        text_format("%s: it may be slower all the same. On %s, simulated cache misses per board "
                    "went from %.0f to %.0f "
                    "in the first level, and from %.0f to %.0f in the last. Instruction counts "
                    "leave those out, so also run the gate without --instructions.",
                    pair->name, g->cases[worst].at->name, old->l1_misses, new->l1_misses,
                    old->last_level_misses, new->last_level_misses));
}

static void add_count(side_counts *s, size_t taken)
{
    const double count = s->latest.instructions;
    const interval all = s->instructions;
    s->first = taken ? s->first : s->latest;
    s->instructions = taken ? (interval){fmin(all.low, count),
                                         all.middle + (count - all.middle) / (double)(taken + 1),
                                         fmax(all.high, count)}
                            : (interval){count, count, count};
}

/* Returns whether the pair must be counted again. Its cases have no verdict until then. */
static bool take_counts(counting *all, const gate_pair *pair)
{
    gate *g = all->g;
    bool again = all->taken == 0;
    for (size_t i = 0; i < g->case_count; i++) {
        gate_case *c = &g->cases[i];
        if (c->pair != pair)
            continue;
        for (int side = 0; side < SIDES; side++) {
            add_count(&all->counts[i][side], all->taken);
            c->cost[side] = all->counts[i][side].instructions.middle;
        }
        const interval old = all->counts[i][OLD].instructions,
                       new = all->counts[i][NEW].instructions;
        c->ratio = (interval){new.low / old.high, new.middle / old.middle, new.high / old.low};
        c->is_exact = all->taken > 0 && c->ratio.low == c->ratio.high;
        c->decision.taken = all->taken + 1;
        again |= c->ratio.high / c->ratio.low > 1 + SMALL_SPREAD * g->threshold &&
                 c->decision.taken < MOST_COUNTS;
    }
    return again;
}

static void decide(counting *all, const gate_pair *pair)
{
    gate *g = all->g;
    for (gate_case *c = g->cases; c < g->cases + g->case_count; c++)
        if (c->pair == pair)
            c->decision.verdict = change_of(c->ratio, g->threshold);
    warn_of_system_calls(g, pair, all->counts);
    warn_of_cache_misses(g, pair, all->counts);
}

/* Sets *starts_over if the pair must be counted from the start, with one board per process. */
static bool take_results(counting *all, size_t index, bool *starts_over, pivot_error *error)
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
    *starts_over = again && gate_pair_is_sound(pair);
    all->pending[index] = counted && take_counts(all, pair);
    if (counted && !all->pending[index])
        decide(all, pair);
    return true;
}

/* A salt from time() is the same within a second, so a little more than that lies between rounds.
 */
static bool count_pending(counting *all, pivot_error *error)
{
    gate *g = all->g;
    AUTO_FREE bool *starts_over = allocate(g->pair_count, sizeof *starts_over);
    bool any = true;
    for (all->taken = 0; any; all->taken++) {
        parallel_run(&(parallel_job){.work = count_side, .context = all}, SIDES * g->pair_count,
                     parallel_cores());
        any = false;
        for (size_t i = 0; i < g->pair_count; i++) {
            if (all->pending[i] && !take_results(all, i, &starts_over[i], error))
                return false;
            any |= all->pending[i];
        }
        usleep(any ? 1020000 : 0);
    }
    memcpy(all->pending, starts_over, g->pair_count * sizeof *starts_over);
    return true;
}

bool gate_count(gate *g, pivot_error *error)
{
    const size_t tasks = SIDES * g->pair_count;
    counting all = {.g = g,
                    .pending = allocate(g->pair_count, sizeof *all.pending),
                    .results = allocate(tasks, sizeof *all.results),
                    .counts = allocate(g->case_count, sizeof *all.counts)};
    bool has_descriptors = false;
    for (size_t i = 0; i < g->pair_count; i++) {
        all.pending[i] = gate_pair_is_sound(&g->pairs[i]);
        for (int side = 0; all.pending[i] && side < SIDES; side++)
            has_descriptors |= !contestant_is_judged(g->pairs[i].sides[side]);
    }
    bool fine =
        !has_descriptors || counter_vector_path(g->vector_path, sizeof g->vector_path, error);
    for (int pass = 0; fine && pass < 2; pass++) /* the second is for those that fell back */
        fine = count_pending(&all, error);
    for (size_t task = 0; task < tasks; task++) {
        case_boards_free(&all.results[task].boards);
        fault_free(&all.results[task].found);
    }
    free(all.counts);
    free(all.results);
    free(all.pending);
    return fine;
}
