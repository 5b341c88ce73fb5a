/* The stages of a check, in order. */
#ifndef BENCH_VERIFY_STAGES_H
#define BENCH_VERIFY_STAGES_H

#include "verify/check.h"
#include "verify/schedule.h"

/* The contestants share a source of boards. Only the first phase can have more than one of them. */
typedef struct {
    const check_plan *plan;
    schedule *schedules;
    size_t count;
    answer_counts *counts; /* may be NULL */
} check_pass;

/* One phase of the schedules. */
bool workers_run(const check_pass *pass, pivot_error *error);

/* Adds to the schedule's result. It does nothing for a built-in, for boards other than the corpus,
 * or after a verdict that disqualifies. */
bool fresh_boards_run(const schedule *after, pivot_error *error);

/* Whether another batch is due after this many boards and seconds. */
bool fresh_boards_continue(const schedule *after, uint64_t boards, double seconds);

/* For a result that is ok so far. With a fault, it sets the result's `hash_seed` too. */
bool hash_seeds_try(const check_plan *plan, check_result *result, pivot_error *error);

#endif
