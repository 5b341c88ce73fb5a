/* One phase of a check, on all cores. Each board is made and solved by the oracle once, however
 * many contestants it goes to. */
#ifndef CHECK_ROUND_H
#define CHECK_ROUND_H

#include "check/pace.h"

/* The contestants share a supply. Only a survey can have more than one of them. */
typedef struct {
    const check_plan *plan;
    pace *paces;
    size_t count;
    census *counts; /* may be NULL */
} check_round;

bool round_run(const check_round *round, pivot_error *error);

#endif
