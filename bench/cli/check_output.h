/* A check's results, written for a person or for a program. */
#ifndef CLI_CHECK_OUTPUT_H
#define CLI_CHECK_OUTPUT_H

#include "check/check.h"

#include <jansson.h>

/* A line for each contestant. */
void check_write_table(FILE *out, const check_result *results, size_t count, bool colour);

/* Everything that is known of one contestant's faults; nothing if it had none. */
void check_write_failures(FILE *out, const check_result *result, bool colour);

/* The detail of a failure; for a build error, all of the compiler's messages. */
const char *check_detail(const check_result *result, verdict v);

void check_write_answer_counts(FILE *out, const board_source *from, const answer_counts *counts,
                               bool colour);

/* A test case for each contestant. */
void check_write_junit(FILE *out, const check_result *results, size_t count);

/* `counts` may be NULL. */
json_t *check_json(const check_result *result, const answer_counts *counts);

#endif
