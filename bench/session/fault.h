/* A contestant's failure together with its board, and the one way to put it into words. */
#ifndef BENCH_SESSION_FAULT_H
#define BENCH_SESSION_FAULT_H

#include "boards/board_set.h"
#include "session/verdict.h"

/* All zero is no fault. */
typedef struct {
    outcome outcome;
    pivot_board *board; /* its own copy; NULL for a build error, or if the board is unknown */
    int expected;
} fault;

/* Replaces *f. `set` is the one that the outcome refers to, and may be NULL. */
void fault_set(fault *f, const outcome *failure, const board_set *set);
void fault_free(fault *f);

/* These are for the caller to free. The cause is "expected 7, got 8: DETAIL", and the sentence
 * "LABEL: wrong on WHERE (ROWS OF A SMALL BOARD): CAUSE". */
char *fault_cause(const fault *f);
char *fault_sentence(const fault *f, const char *label, const char *where);

#endif
