/* One pass of some contestants over a supply, on all cores. Each board is made and solved by the
 * oracle once, however many contestants it goes to. */
#ifndef CHECK_ROUND_H
#define CHECK_ROUND_H

#include "check/check.h"

typedef struct {
    const check_plan *plan;
    supply from;
    check_result **results;
    size_t count;
    census *counts; /* may be NULL */
} check_round;

bool round_run(const check_round *round, pivot_error *error);

/* Keeps the fault, with a copy of its board, if it is the earliest of its kind. */
void finding_record(check_result *result, const outcome *fault, const board_set *set,
                    uint64_t position);

#endif
