/* Learning more about a contestant that has failed, or is slow, by trying it on further boards. */
#ifndef CHECK_INQUIRY_H
#define CHECK_INQUIRY_H

#include "check/check.h"
#include "contestants/session.h"

bool inquiry_run(const check_plan *plan, check_result *result, pivot_error *error);

/* The rest is for its parts. */

typedef struct {
    const check_plan *plan;
    check_result *result;
    session *session;
    double patience; /* the seconds that a part may take */
    bool failed;     /* the harness did, and `error` says how */
    pivot_error *error;
} inquiry;

/* Tries one board from fresh state, for at most `seconds` or the time limit. */
outcome inquiry_try(inquiry *q, const pivot_board *board, int answer, double seconds);

void inquiry_shrink(inquiry *q, finding *f);
void inquiry_diagnose(inquiry *q, const finding *f);
void inquiry_measure_growth(inquiry *q);

#endif
