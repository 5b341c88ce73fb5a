/* The part of a check that runs under the sanitizers. */
#ifndef BENCH_EXPLAIN_SANITIZE_H
#define BENCH_EXPLAIN_SANITIZE_H

#include "verify/check.h"

/* Checks one contestant, in the way that it was built. */
typedef bool single_check(const check_plan *plan, const contestant *who, check_result *result,
                          answer_counts *counts, pivot_error *error);

/* Checks the sanitized build and then, unless that crashed, the usual one. So `ok` means all that
 * it does without the sanitizers, and only the usual build is held to the limits. */
bool check_with_sanitizers(single_check *check, const check_plan *plan, const contestant *who,
                           check_result *result, answer_counts *counts, pivot_error *error);

#endif
