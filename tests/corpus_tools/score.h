/* Running mutants on a sequence of boards. */
#ifndef MUTANTS_SCORE_H
#define MUTANTS_SCORE_H

#include "mutants/mutant.h"

typedef struct {
    bool caught;
    size_t first; /* the index of the first board that shows the fault */
    int side;     /* of that board */
} catch_record;

typedef struct {
    uint64_t seed;
    const char *workload; /* NULL for the judge's corpus; else this workload at the same sizes */
    bool small_boards;    /* those of corpus_small_board instead */
    size_t from, to;      /* indices */
} score_plan;

/* Tries the mutants whose records do not yet say `caught`, and adds up the poses that a right
 * search reaches. Fails on a board that the judge could not give.
 *
 * To save time, a mutant that may be harmless gets no board above 24x24 after the core. */
bool score(const score_plan *plan, const mutant_list *list, catch_record *records, size_t *poses,
           pivot_error *error);

#endif
