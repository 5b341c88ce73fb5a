/* Learning more about a contestant that has failed, or is slow, by trying it on further boards. */
#ifndef CHECK_ANALYSIS_H
#define CHECK_ANALYSIS_H

#include "check/check.h"
#include "contestants/session.h"

bool analysis_run(const check_plan *plan, check_result *result, pivot_error *error);

/* The rest is shared by its steps: shrink.c, diagnose.c and growth.c. */

typedef struct {
    const check_plan *plan;
    check_result *result;
    session *session;
    double budget; /* the seconds that one step may take */
    bool failed;   /* the harness failed, and `error` says how */
    pivot_error *error;
} analysis;

/* Tries one board from fresh state, for at most `seconds` or the time limit. */
outcome analysis_try(analysis *q, const pivot_board *board, int answer, double seconds);

void analysis_shrink(analysis *q, failure *f);
void analysis_diagnose(analysis *q, const failure *f);
void analysis_measure_growth(analysis *q);

#endif
