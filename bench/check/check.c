#include "check/check.h"

#include "check/round.h"
#include "support/clock.h"

#include <stdlib.h>

static bool check_audience(const check_plan *plan, corpus_audience audience, check_result *results,
                           size_t count, census *counts, pivot_error *error)
{
    check_round round = {.plan = plan, .from = plan->from};
    round.from.audience = audience;
    round.results = allocate(count, sizeof *round.results);
    for (size_t i = 0; i < count; i++)
        if (results[i].from.audience == audience)
            round.results[round.count++] = &results[i];
    if (plan->from.kind == SUPPLY_EXHAUSTIVE && counts->boards == 0)
        round.counts = counts;

    const double start = clock_seconds();
    const bool fine = round.count == 0 || round_run(&round, error);
    for (size_t i = 0; i < round.count; i++)
        round.results[i]->seconds = clock_seconds() - start;
    free(round.results);
    return fine;
}

bool check_run(const check_plan *plan, const roster *who, check_result *results, census *counts,
               pivot_error *error)
{
    *counts = (census){0};
    for (size_t i = 0; i < who->count; i++) {
        results[i] = (check_result){.who = &who->items[i], .from = plan->from};
        results[i].from.audience =
            contestant_is_judged(&who->items[i]) ? CORPUS_JUDGE : CORPUS_SOLVER;
    }
    if (!check_audience(plan, CORPUS_SOLVER, results, who->count, counts, error) ||
        !check_audience(plan, CORPUS_JUDGE, results, who->count, counts, error))
        return false;
    for (check_result *r = results; r < results + who->count; r++) {
        if (r->boards == 0 && check_verdict(r) == VERDICT_OK)
            return pivot_fail(error, "there is no board to check %s on: %s", r->who->label,
                              supply_count(&r->from) == 0
                                  ? "this shard is empty, so use fewer shards"
                                  : "it is owed only solvable square boards from 5x5 up");
        for (finding *f = r->findings; f < r->findings + VERDICT_COUNT; f++)
            if (f->board)
                supply_origin(&r->from, f->position, f->origin);
    }
    return true;
}

void check_result_free(check_result *result)
{
    for (verdict v = 0; v < VERDICT_COUNT; v++)
        pivot_board_free(result->findings[v].board);
}

verdict check_verdict(const check_result *result)
{
    verdict v = VERDICT_COUNT - 1;
    while (v > VERDICT_OK && !result->findings[v].found)
        v--;
    return v;
}
