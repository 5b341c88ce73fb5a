/* A check's results, written for a person or for a program. */
#ifndef BENCH_COMMANDS_CHECK_OUTPUT_H
#define BENCH_COMMANDS_CHECK_OUTPUT_H

#include "document/table.h"
#include "verify/check.h"

#include <jansson.h>

/* A result for each contestant, and what was not run. */
typedef struct {
    const check_result *results;
    size_t count;
    omissions left_out;
} check_rows;

/* A table `with_causes` has headings, and says what went wrong. */
table *check_table(const check_rows *all, bool with_causes);
void check_write_table(FILE *out, const check_rows *all, bool colour);
void check_write_markdown(FILE *out, const check_rows *all);

/* "3 of 5 are ok.", and the whole page. Both are for the caller to free. */
char *check_summary(const check_rows *all);
char *check_page(const check_rows *all);
#define CHECK_PAGE_MAKER "pivot check"

/* Everything that is known of one contestant's faults; nothing if it had none. */
void check_write_failures(FILE *out, const check_result *result, bool colour);

void check_write_answer_counts(FILE *out, const board_source *from, const answer_counts *counts,
                               bool colour);

/* A test case for each row. */
void check_write_junit(FILE *out, const check_rows *all);

/* `counts` may be NULL. */
json_t *check_json(const check_result *result, const answer_counts *counts);

#endif
