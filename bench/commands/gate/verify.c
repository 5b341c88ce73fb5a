/* Answers come first: faster but wrong fails, and so does a new hang.
 *
 * The new side gets the corpus, at up to a second per board, and then fresh small boards. A
 * board that takes longer is tried with the full limit, and fails the gate if the old side
 * finishes it or there is none. With --base the old side is checked only if the new one is
 * slower, so that the fix of a wrong solver is `base-failed`. */
#include "base/parallel.h"
#include "commands/gate/gate.h"
#include "verify/quick.h"

/* In processor seconds, for each side's quick check. */
static const double CHECK_BUDGET[SIDES] = {[OLD] = 1, [NEW] = 3};
static const double QUICK_SHARE = 0.05;

typedef bool pair_filter(const gate *g, const gate_pair *pair);

static void take_result(gate *g, gate_pair *pair, int side, const quick_entry *result)
{
    const verdict v = result->fault.outcome.verdict;
    if (v != VERDICT_OK) {
        AUTO_FREE char *where = quick_locate(result);
        const pivot_board *board = result->board_number ? NULL : result->fault.board;
        gate_fault(pair, side, &result->fault, where,
                   (fault_place){.rows = board ? board_rows(board) : NULL,
                                 .board_number = result->board_number,
                                 .corpus = result->corpus});
    } else if (side == NEW) {
        AUTO_FREE char *subject = text_format("%s, the new side", pair->name);
        quick_add_doubts(result, subject, &g->notes);
    }
}

/* The contestants of a side are checked in one pass, so that the corpus is made once. The new side
 * must finish what the old one does. The old side need not finish any board. */
static bool check_side(gate *g, int side, double budget, pair_filter *wanted, pivot_error *error)
{
    AUTO_FREE quick_entry *entries = allocate(g->pair_count, sizeof *entries);
    AUTO_FREE size_t *places = allocate(g->pair_count, sizeof *places);
    size_t count = 0;
    for (size_t i = 0; i < g->pair_count; i++) {
        const gate_pair *pair = &g->pairs[i];
        if (!pair->sides[side] || (wanted && !wanted(g, pair)))
            continue;
        places[count] = i;
        entries[count++] = (quick_entry){.who = pair->sides[side],
                                         .must_finish = side == OLD        ? FINISH_NONE
                                                        : pair->sides[OLD] ? FINISH_WHAT_RIVAL_DOES
                                                                           : FINISH_ALL,
                                         .rival = pair->sides[!side]};
    }
    const check_plan plan = {.from = {.seed = g->boards->seed, .shards = 1},
                             .limits = g->method.limits,
                             .budget = budget,
                             .jobs = parallel_cores(),
                             .progress = g->progress};
    const bool fine = quick_check(&plan, entries, count, error);
    for (size_t i = 0; i < count; i++) {
        if (fine)
            take_result(g, &g->pairs[places[i]], side, &entries[i]);
        fault_free(&entries[i].fault);
    }
    return fine;
}

bool gate_verify(gate *g, pivot_error *error)
{
    const double share = g->quick ? QUICK_SHARE : 1;
    return check_side(g, NEW, share * CHECK_BUDGET[NEW], NULL, error) &&
           (g->base || check_side(g, OLD, share * CHECK_BUDGET[OLD], NULL, error));
}

static bool is_worse(const gate *g, const gate_pair *pair)
{
    return gate_worst_case(g, pair) != NULL;
}

bool gate_verify_base(gate *g, pivot_error *error)
{
    return !g->base || check_side(g, OLD, CHECK_BUDGET[NEW], is_worse, error);
}
