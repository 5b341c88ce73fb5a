/* A check's results, written for a person or for a program. */
#ifndef CHECK_ACCOUNT_H
#define CHECK_ACCOUNT_H

#include "check/check.h"

#include <jansson.h>

/* A line for each contestant. */
void account_summary(FILE *out, const check_result *results, size_t count, bool colour);

/* Everything that is known of one contestant's faults; nothing if it had none. */
void account_findings(FILE *out, const check_result *result, bool colour);

/* The cause of a finding; for a build error, the compiler's words in full. */
const char *account_detail(const check_result *result, verdict v);

void account_census(FILE *out, const supply *from, const census *counts, bool colour);

/* A test case for each contestant. */
void account_junit(FILE *out, const check_result *results, size_t count);

/* `counts` may be NULL. */
json_t *account_json(const check_result *result, const census *counts);

#endif
