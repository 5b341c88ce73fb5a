/* Explains why a contestant failed, or is slow, by trying it on further boards. Only `pivot check`
 * does this. */
#ifndef BENCH_EXPLAIN_EXPLAIN_H
#define BENCH_EXPLAIN_EXPLAIN_H

#include "base/memory.h"
#include "explain/cause/search.h"
#include "verify/check.h"

#include <jansson.h>

/* check_run, and then all that can be learnt about each failure. A contestant that has a sanitized
 * build is checked in that too. The results are to be freed even if this fails. */
bool explain_check(const check_plan *plan, const roster *who, check_result *results,
                   answer_counts *counts, pivot_error *error);

/* What is known about the cause of a wrong answer. Below, NULL is nothing known. */
typedef struct diagnosis {
    finding cause;
    /* These are about the failing board, and are told when no cause is named. */
    enum { ANSWER_NONE, ANSWER_TOO_LOW, ANSWER_TOO_HIGH, ANSWER_NO_ROUTE } error;
    needed_move needed;
} diagnosis;

static inline bool diagnosis_names_cause(const diagnosis *d)
{
    return d && d->cause.boards;
}

/* For a person, a line for each paragraph, and for the caller to free. NULL if nothing is known.
 */
char *diagnosis_text(const diagnosis *d);

/* Adds its fields to a line of `pivot check --json`. */
void diagnosis_add_json(const diagnosis *d, json_t *line);

#endif
