/* One phase of a check, on all cores. Each board is made and solved by the oracle once, however
 * many contestants it goes to. */
#ifndef CHECK_WORKERS_H
#define CHECK_WORKERS_H

#include "check/schedule.h"

/* The contestants share a supply. Only a survey can have more than one of them. */
typedef struct {
    const check_plan *plan;
    schedule *schedules;
    size_t count;
    census *counts; /* may be NULL */
} check_round;

bool round_run(const check_round *round, pivot_error *error);

#endif
