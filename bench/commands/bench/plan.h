/* How many rounds a run has, and how many boards each sample. It is arithmetic on estimates, and
 * runs nothing. */
#ifndef BENCH_COMMANDS_BENCH_PLAN_H
#define BENCH_COMMANDS_BENCH_PLAN_H

#include "boards/cases.h"
#include "measure/sampler.h"

/* One contestant on one case. */
typedef struct {
    board_cost cost; /* all zero if it is not to be timed */
    size_t boards, passes;
    size_t rounds; /* that it takes part in */
} sample_plan;

/* Fills in the plans from their costs, and returns the number of rounds. There is a plan for each
 * contestant on the first case, then for each on the second, and so on. */
size_t plan_samples(sample_plan *plans, const case_list *cases, size_t contestants,
                    const timing_method *method, bool quick);

#endif
