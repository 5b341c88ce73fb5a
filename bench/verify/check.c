#include "verify/check.h"

#include "base/clock.h"
#include "base/memory.h"
#include "verify/stages.h"

/* The phases after the first, and then the fresh boards. */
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
    if (r->slowest.fault.board)
        board_source_origin(&r->from, r->slowest.position, r->slowest.origin);
    return fresh_boards_run(sched, error) && hash_seeds_try(plan, r, error);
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

/* Making a board costs more than a descriptor takes to solve it, so descriptors share the boards.
 * Solutions go one at a time, to limit the memory in use. */
bool check_run(const check_plan *plan, check_result *results, size_t count, answer_counts *counts,
               pivot_error *error)
{
    AUTO_FREE schedule *descriptors = allocate(count, sizeof *descriptors);
    size_t sharing = 0;
    for (check_result *r = results; r < results + count; r++) {
        r->from = plan->from;
        r->from.scope = contestant_is_judged(r->who) ? CORPUS_JUDGE : CORPUS_SOLVER;
        if (!contestant_is_judged(r->who))
            descriptors[sharing++] = schedule_begin(r, plan);
    }
    if (!check_together(plan, descriptors, sharing, counts, error))
        return false;
    for (check_result *r = results; r < results + count; r++) {
        if (!contestant_is_judged(r->who))
            continue;
        schedule alone = schedule_begin(r, plan);
        if (!check_together(plan, &alone, 1, counts, error))
            return false;
    }
    return true;
}
