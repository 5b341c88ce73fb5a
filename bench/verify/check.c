#include "verify/check.h"

#include "base/clock.h"
#include "explain/analysis.h"
#include "explain/sanitize.h"
#include "toolchains/native_variant.h"
#include "verify/fresh_boards.h"
#include "verify/hash_seeds.h"
#include "verify/workers.h"

#include <stdlib.h>

static bool analyse(const check_plan *plan, check_result *r, pivot_error *error)
{
    const contestant *usual = r->who;
    contestant seeded = contestant_with_hash_seed(usual, r->hash_seed);
    r->who = r->hash_seed ? &seeded : usual;
    const bool fine = analysis_run(plan, r, error);
    r->who = usual;
    string_list_free(&seeded.environment);
    return fine;
}

/* The phases after the first, the fresh boards, and then the analysis of the faults. */
static bool finish_check(const check_plan *plan, schedule *sched, pivot_error *error)
{
    check_result *r = sched->result;
    while (schedule_advance(sched))
        if (!workers_run(&(check_pass){.plan = plan, .schedules = sched, .count = 1}, error))
            return false;
    if (check_verdict(r) == VERDICT_OK && r->boards == 0 && r->overruns.count == 0)
        return pivot_fail(error, "there is no board to check %s on: %s", r->who->label,
                          sched->count == 0 ? "this shard is empty, so use fewer shards"
                                            : "it gets only " JUDGE_BOARDS);
    if (r->from.kind == SOURCE_CORPUS)
        r->skipped = sched->count - (r->boards - r->fresh_boards);
    for (failure *f = r->failures; f < r->failures + VERDICT_COUNT; f++)
        if (f->fault.board)
            board_source_origin(&r->from, f->position, f->origin);
    return volume_run(sched, error) && hash_seeds_try(plan, r, error) && analyse(plan, r, error);
}

static bool check_together(const check_plan *plan, schedule *schedules, size_t count,
                           answer_counts *counts, pivot_error *error)
{
    const bool counting = plan->from.kind == SOURCE_EXHAUSTIVE && counts && !counts->boards;
    const check_pass first_pass = {plan, schedules, count, counting ? counts : NULL};
    double start = clock_seconds();
    bool fine = count == 0 || workers_run(&first_pass, error);
    const double shared = clock_seconds() - start;
    for (size_t i = 0; i < count; i++) {
        start = clock_seconds();
        fine = fine && finish_check(plan, &schedules[i], error);
        schedules[i].result->seconds = shared / (double)count + clock_seconds() - start;
        schedule_free(&schedules[i]);
    }
    return fine;
}

static check_result begin_result(const check_plan *plan, const contestant *who)
{
    check_result result = {.who = who, .from = plan->from};
    result.from.scope = contestant_is_judged(who) ? CORPUS_JUDGE : CORPUS_SOLVER;
    return result;
}

static bool check_alone(const check_plan *plan, const contestant *who, check_result *result,
                        answer_counts *counts, pivot_error *error)
{
    *result = begin_result(plan, who);
    schedule alone = schedule_begin(result, plan);
    return check_together(plan, &alone, 1, counts, error);
}

static bool shares_boards(const contestant *who)
{
    return !contestant_is_judged(who) && !contestant_sanitized(who);
}

bool check_run(const check_plan *plan, const roster *who, check_result *results,
               answer_counts *counts, pivot_error *error)
{
    schedule *solvers = allocate(who->count, sizeof *solvers);
    size_t count = 0;
    for (size_t i = 0; i < who->count; i++) {
        results[i] = begin_result(plan, &who->items[i]);
        if (shares_boards(&who->items[i]))
            solvers[count++] = schedule_begin(&results[i], plan);
    }
    /* Making a board costs more than a descriptor takes to solve it, so descriptors share the
     * boards. Solutions go one at a time, to limit the memory in use. */
    bool fine = check_together(plan, solvers, count, counts, error);
    free(solvers);
    for (size_t i = 0; fine && i < who->count; i++) {
        const contestant *next = &who->items[i];
        if (contestant_sanitized(next))
            fine = check_with_sanitizers(check_alone, plan, next, &results[i], counts, error);
        else if (!shares_boards(next))
            fine = check_alone(plan, next, &results[i], counts, error);
    }
    return fine;
}

void failure_free(failure *f)
{
    fault_free(&f->fault);
    printed_free(&f->printed);
    free(f->file);
    free(f->replay);
    *f = (failure){0};
}

void check_result_free(check_result *result)
{
    board_set_free(&result->overruns);
    for (failure *f = result->failures; f < result->failures + VERDICT_COUNT; f++)
        failure_free(f);
}

verdict check_verdict(const check_result *result)
{
    verdict v = VERDICT_COUNT - 1;
    while (v > VERDICT_OK && !check_found(result, v))
        v--;
    return v;
}
