/* The quick check, which `bench` and `gate` run before they time anything. */
#ifndef BENCH_VERIFY_QUICK_H
#define BENCH_VERIFY_QUICK_H

#include "verify/check.h"

/* One contestant. Set the first group of fields, and leave the rest zero. */
typedef struct {
    const contestant *who;

    /* A board that goes over the check's short limit is tried again with the full one. These say
     * where going over that too is a fault. */
    enum { FINISH_ALL, FINISH_SMALL_BOARDS, FINISH_WHAT_RIVAL_DOES, FINISH_NONE } must_finish;
    const contestant *rival;

    fault fault;
    uint64_t
        board_number; /* of its board in the corpus, from 1, if it is too large to print; or 0 */
    uint64_t corpus, skipped; /* boards in all, and those for which there was no time */
    uint64_t unfinished;      /* boards on which it went over a limit, with no fault */
} quick_entry;

/* The entries' faults are to be freed even if this fails. The plan needs a budget. */
bool quick_check(const check_plan *plan, quick_entry *entries, size_t count, pivot_error *error);

/* Completes "wrong on ...", for the caller to free. */
char *quick_locate(const quick_entry *result);

/* Appends a sentence for each thing that the check left unknown. `subject` begins it. */
void quick_add_doubts(const quick_entry *result, const char *subject, string_list *notes);

#endif
