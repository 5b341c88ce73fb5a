/* The quick check, which `bench` and `gate` run before they time anything. */
#ifndef BENCH_VERIFY_QUICK_H
#define BENCH_VERIFY_QUICK_H

#include "verify/check.h"

/* It completes "wrong on ...". */
#define QUICK_CHECK_BOARD "a board that `pivot check` also tries"

/* A board that goes over the check's short limit is tried again with the full one. This says where
 * going over that too is a fault. */
typedef struct {
    const contestant *rival; /* only where this one finishes the board; NULL for everywhere */
    int largest_side;        /* only on boards up to this size; 0 for all */
} quick_demand;

typedef struct {
    fault fault;
    uint64_t corpus, skipped; /* boards in all, and those for which there was no time */
    uint64_t unfinished;      /* boards on which it went over a limit, with no fault */
} quick_result;

/* Fills in a result for each contestant; their faults are to be freed even if this fails. The plan
 * needs a budget. */
bool quick_check(const check_plan *plan, const roster *who, const quick_demand *demands,
                 quick_result *results, pivot_error *error);

/* Appends a sentence for each thing that the check left unknown. `subject` begins it. */
void quick_add_doubts(const quick_result *result, const char *subject, string_list *notes);

#endif
