/* What a C or C++ solution exports once an adapter has been compiled after it.
 *
 * It follows the user's own code in one translation unit, so it includes nothing, and every name in
 * it begins with pivot_. */
#ifndef PIVOT_ENTRY_H
#define PIVOT_ENTRY_H

enum pivot_ending { PIVOT_RETURNED, PIVOT_RETURNED_NOTHING, PIVOT_THREW, PIVOT_RAN_OUT };

typedef struct pivot_call {
    int **pivot_cells; /* a row of 0 and 1 for each row, which the solution may change */
    int pivot_rows, pivot_cols;
    void *pivot_argument; /* the adapter's own form of them */

    enum pivot_ending pivot_end;
    long long pivot_answer;
    const char *pivot_words; /* unless it returned: what happened instead */
} pivot_call;

/* Only pivot_invoke is timed. */
typedef struct pivot_entry {
    void (*pivot_prepare)(pivot_call *);
    void (*pivot_invoke)(pivot_call *);
    void (*pivot_release)(pivot_call *);
} pivot_entry;

#endif
