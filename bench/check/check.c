#include "check/check.h"

#include "check/analysis.h"
#include "check/workers.h"
#include "support/clock.h"

#include <stdlib.h>

/* What the survey left open, and then what can be learnt about the faults. */
static bool follow_up(const check_plan *plan, schedule *its, pivot_error *error)
{
    check_result *r = its->result;
    while (schedule_advance(its))
        if (!round_run(&(check_round){.plan = plan, .schedules = its, .count = 1}, error))
            return false;
    if (check_verdict(r) == VERDICT_OK && r->boards == 0)
        return pivot_fail(error, "there is no board to check %s on: %s", r->who->label,
                          board_source_count(&r->from) == 0
                              ? "this shard is empty, so use fewer shards"
                              : "it is owed only solvable square boards from 5x5 up");
    if (check_verdict(r) == VERDICT_OK && r->from.kind == SOURCE_CORPUS &&
        r->boards < board_source_count(&r->from))
        r->skipped = board_source_count(&r->from) - r->boards;
    for (finding *f = r->findings; f < r->findings + VERDICT_COUNT; f++)
        if (f->board)
            board_source_origin(&r->from, f->position, f->origin);
    return analysis_run(plan, r, error);
}

static bool check_together(const check_plan *plan, schedule *schedules, size_t count,
                           census *counts, pivot_error *error)
{
    const bool counting = plan->from.kind == SOURCE_EXHAUSTIVE && counts->boards == 0;
    const check_round survey = {plan, schedules, count, counting ? counts : NULL};
    double start = clock_seconds();
    bool fine = count == 0 || round_run(&survey, error);
    const double shared = clock_seconds() - start;
    for (size_t i = 0; i < count; i++) {
        start = clock_seconds();
        fine = fine && follow_up(plan, &schedules[i], error);
        schedules[i].result->seconds = shared / (double)count + clock_seconds() - start;
        schedule_free(&schedules[i]);
    }
    return fine;
}

bool check_run(const check_plan *plan, const roster *who, check_result *results, census *counts,
               pivot_error *error)
{
    *counts = (census){0};
    schedule *solvers = allocate(who->count, sizeof *solvers);
    size_t count = 0;
    for (size_t i = 0; i < who->count; i++) {
        const bool judged = contestant_is_judged(&who->items[i]);
        results[i] = (check_result){.who = &who->items[i], .from = plan->from};
        results[i].from.scope = judged ? CORPUS_JUDGE : CORPUS_SOLVER;
        if (!judged)
            solvers[count++] = schedule_begin(&results[i], plan);
    }
    /* Descriptors are so fast that making the boards is the cost, and they share it. Solutions go
     * one at a time, so that only a few of them hold memory at once. */
    bool fine = check_together(plan, solvers, count, counts, error);
    free(solvers);
    for (size_t i = 0; fine && i < who->count; i++) {
        if (results[i].from.scope == CORPUS_JUDGE) {
            schedule alone = schedule_begin(&results[i], plan);
            fine = check_together(plan, &alone, 1, counts, error);
        }
    }
    return fine;
}

void check_result_free(check_result *result)
{
    for (finding *f = result->findings; f < result->findings + VERDICT_COUNT; f++) {
        pivot_board_free(f->board);
        free(f->file);
        free(f->replay);
    }
}

verdict check_verdict(const check_result *result)
{
    verdict v = VERDICT_COUNT - 1;
    while (v > VERDICT_OK && !result->findings[v].found)
        v--;
    return v;
}
