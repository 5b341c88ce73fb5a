/* Answers come first: faster but wrong fails. */
#include "gate/gate.h"

#include "check/check.h"
#include "support/parallel.h"

#include <math.h>
#include <stdlib.h>

/* In seconds. The corpus is there for wrong answers: a contestant need not be fast on it. */
static const double CORPUS_LIMIT = 1, CORPUS_BUDGET = 4;

static void record_failure(gate_pair *pair, int side, const check_result *result)
{
    const verdict v = check_verdict(result);
    if (verdict_is_bug(v))
        gate_fault(pair, side, &result->failures[v].fault, "a board that `pivot check` also tries");
}

/* Everyone on this side is checked in one pass, so that the corpus is made once. */
static bool check_side(gate *g, int side, pivot_error *error)
{
    roster field = {.items = allocate(g->pair_count, sizeof *field.items)};
    for (size_t i = 0; i < g->pair_count; i++)
        if (g->pairs[i].sides[side])
            field.items[field.count++] = *g->pairs[i].sides[side];
    check_plan plan = {.from = {.seed = g->boards->seed, .shards = 1},
                       .limits = g->method.limits,
                       .budget = CORPUS_BUDGET,
                       .as_found = true,
                       .jobs = parallel_cores(),
                       .progress = g->progress};
    plan.limits.seconds = fmin(plan.limits.seconds, CORPUS_LIMIT);
    check_result *results = allocate(field.count, sizeof *results);
    const bool fine = check_run(&plan, &field, results, NULL, error);
    for (size_t i = 0, checked = 0; i < g->pair_count; i++) {
        if (g->pairs[i].sides[side]) {
            record_failure(&g->pairs[i], side, &results[checked]);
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
