/* What is known about the cause of a wrong answer, and how it is told. */
#ifndef BENCH_EXPLAIN_DIAGNOSIS_H
#define BENCH_EXPLAIN_DIAGNOSIS_H

#include "base/memory.h"
#include "explain/cause/search.h"

#include <jansson.h>

/* All zero is nothing known. */
typedef struct {
    finding cause;
    /* These are about the failing board, and are told when no cause is named. */
    enum { ANSWER_NONE, ANSWER_TOO_LOW, ANSWER_TOO_HIGH, ANSWER_NO_ROUTE } error;
    needed_move needed;
} diagnosis;

/* For a person, a line for each paragraph, and for the caller to free. NULL if nothing is known.
 */
char *diagnosis_text(const diagnosis *d);

/* Adds its fields to a line of `pivot check --json`. */
void diagnosis_add_json(const diagnosis *d, json_t *line);

#endif
