/* A check's results, written for a person or for a program. */
#ifndef BENCH_COMMANDS_CHECK_OUTPUT_H
#define BENCH_COMMANDS_CHECK_OUTPUT_H

#include "document/document.h"
#include "verify/check.h"

#include <jansson.h>

/* A result for each contestant, and what was not run. */
typedef struct {
    const check_result *results;
    size_t count;
    omissions left_out;
    const answer_counts *counts; /* of an exhaustive check; otherwise NULL */
} check_rows;

void check_write(document *d, const check_rows *all);

/* The part of that about one contestant; nothing if it has no fault and no remark. `number` is its
 * place, from 1. */
void check_write_failures(document *d, const check_result *result, size_t number);

/* The whole page, for the caller to free. */
char *check_page(const check_rows *all);
#define CHECK_PAGE_MAKER "pivot check"

/* A test case for each row. */
void check_write_junit(FILE *out, const check_rows *all);

/* `counts` may be NULL. */
json_t *check_json(const check_result *result, const answer_counts *counts);

#endif
