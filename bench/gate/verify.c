/* Answers come first: faster but wrong fails, and so does a new hang. */
#include "gate/gate.h"

#include "check/check.h"
#include "contestants/session.h"
#include "output/units.h"
#include "support/parallel.h"

#include <math.h>
#include <stdlib.h>

/* In processor seconds: the budget of each side's quick check, and a limit that is short enough to
 * try on many boards. */
static const double CHECK_BUDGET[SIDES] = {[OLD] = 1, [NEW] = 3}, SHORT_LIMIT = 0.25;
static const double QUICK_SHARE = 0.05;

#define WHERE "a board that `pivot check` also tries"

/* The boards on which the new side overran the short limits of the quick check. */
typedef struct {
    gate_pair *pair;
    const board_set *boards;
    session *sessions[SIDES];
    double full_limit;
    uint64_t finished; /* boards that the new side got right when it had more time */
    bool failed;       /* the harness failed, and `error` says how */
    pivot_error *error;
} retry;

static outcome try_board(retry *r, int side, size_t board, double limit)
{
    outcome result = {0};
    session_set_time_limit(r->sessions[side], fmin(limit, r->full_limit));
    r->failed = r->failed || !session_check(r->sessions[side], board, 1, &result, r->error);
    return result;
}

static bool old_side_finishes(retry *r, size_t board, double limit)
{
    return contestant_accepts(r->pair->sides[OLD], r->boards->boards[board],
                              r->boards->answers[board]) &&
           !verdict_is_over_limit(try_board(r, OLD, board, limit).verdict);
}

static void retry_board(retry *r, size_t board)
{
    const outcome result = try_board(r, NEW, board, INFINITY);
    r->finished += result.verdict == VERDICT_OK;
    if (verdict_is_bug(result.verdict) ||
        (verdict_is_over_limit(result.verdict) && old_side_finishes(r, board, INFINITY))) {
        fault f = {0};
        fault_set(&f, &result, r->boards);
        gate_fault(r->pair, NEW, &f, WHERE);
        fault_free(&f);
    }
}

/* One hang that both sides have ends the retries. Boards that are only slow get twice that time. */
static bool may_retry(const retry *r)
{
    return !r->failed && r->pair->faults[NEW] == VERDICT_OK &&
           session_seconds(r->sessions[NEW]) < r->full_limit * (r->finished ? 2 : 1);
}

/* The boards that are easy for the old side come first, so that a hang which both sides have does
 * not use up the time for a new one. */
static void retry_overruns(retry *r, run_limits limits)
{
    for (int side = 0; side < SIDES; side++) {
        r->sessions[side] = session_open(r->pair->sides[side], limits);
        session_use(r->sessions[side], r->boards);
    }
    bool *is_easy = allocate(r->boards->count, sizeof *is_easy);
    for (size_t i = 0; i < r->boards->count && may_retry(r); i++)
        if ((is_easy[i] = old_side_finishes(r, i, SHORT_LIMIT)))
            retry_board(r, i);
    for (size_t i = 0; i < r->boards->count && may_retry(r); i++)
        if (!is_easy[i])
            retry_board(r, i);
    free(is_easy);
    for (int side = 0; side < SIDES; side++)
        session_close(r->sessions[side]);
}

static bool conclude(gate *g, gate_pair *pair, int side, const check_result *result,
                     pivot_error *error)
{
    const verdict v = check_verdict(result);
    if (verdict_is_bug(v))
        gate_fault(pair, side, &result->failures[v].fault, WHERE);
    if (verdict_is_bug(v) || side == OLD)
        return true;
    retry r = {.pair = pair,
               .boards = &result->overruns,
               .full_limit = g->method.limits.seconds,
               .error = error};
    if (pair->sides[OLD] && result->overruns.count > 0)
        retry_overruns(&r, g->method.limits);
    if (pair->faults[NEW] != VERDICT_OK || r.failed)
        return !r.failed;

    const uint64_t all = board_source_count(&result->from);
    if (result->skipped > 0)
        string_list_take(
            &g->notes,
            text_format("%s: %s of the %s boards of the corpus were not checked on the "
                        "new side, to save time; `pivot check --all` checks them.",
                        pair->name, with_commas(result->skipped).text, with_commas(all).text));
    if (r.finished < result->overruns.count)
        string_list_take(&g->notes,
                         text_format("%s: the new side went over a limit on %s of the boards that "
                                     "it was given, so its answers there are unknown.",
                                     pair->name,
                                     with_commas(result->overruns.count - r.finished).text));
    return true;
}

/* All contestants of this side are checked in one pass, so that the corpus is made once. */
static bool check_side(gate *g, int side, pivot_error *error)
{
    roster field = {.items = allocate(g->pair_count, sizeof *field.items)};
    for (size_t i = 0; i < g->pair_count; i++)
        if (g->pairs[i].sides[side])
            field.items[field.count++] = *g->pairs[i].sides[side];
    const check_plan plan = {.from = {.seed = g->boards->seed, .shards = 1},
                             .limits = g->method.limits,
                             .budget = CHECK_BUDGET[side] * (g->quick ? QUICK_SHARE : 1),
                             .as_found = true,
                             .jobs = parallel_cores(),
                             .progress = g->progress};
    check_result *results = allocate(field.count, sizeof *results);
    bool fine = check_run(&plan, &field, results, NULL, error);
    for (size_t i = 0, checked = 0; i < g->pair_count; i++) {
        if (g->pairs[i].sides[side]) {
            fine = fine && conclude(g, &g->pairs[i], side, &results[checked], error);
            check_result_free(&results[checked++]);
        }
    }
    free(results);
    free(field.items);
    return fine;
}

bool gate_verify(gate *g, pivot_error *error)
{
    return check_side(g, NEW, error) && (g->base || check_side(g, OLD, error));
}
