/* One phase of a check, on all cores. Each board is made and solved by the oracle once, however
 * many contestants it goes to. */
#ifndef BENCH_VERIFY_WORKERS_H
#define BENCH_VERIFY_WORKERS_H

#include "verify/schedule.h"

/* The contestants share a source of boards. Only the first phase can have more than one of them. */
typedef struct {
    const check_plan *plan;
    schedule *schedules;
    size_t count;
    answer_counts *counts; /* may be NULL */
} check_pass;

bool workers_run(const check_pass *pass, pivot_error *error);

#endif
