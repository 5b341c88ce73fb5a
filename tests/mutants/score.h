/* Running mutants on a sequence of boards. */
#ifndef MUTANTS_SCORE_H
#define MUTANTS_SCORE_H

#include "mutant.h"

typedef struct {
    size_t first; /* the index of the first board that shows the fault */
    int side;     /* of that board */
    int boards;   /* that show it, counted up to `enough` */
} catch_record;

typedef struct {
    uint64_t seed;
    const char *workload; /* NULL for the judge's corpus; else this workload at the same sizes */
    size_t from, to;      /* indices */
    int enough;
} score_plan;

/* Fills a zeroed record for each mutant, and adds up the poses that a right search reaches. Fails
 * on a board that the judge could not give. */
bool score(const score_plan *plan, const mutant_list *list, catch_record *records, size_t *poses,
           pivot_error *error);

/* Searches for boards that catch each mutant several times, and writes the corpus's two files. */
bool choose(const mutant_list *list, const char *folder, pivot_error *error);

/* The last step of choosing: rewrites small.txt with the most telling boards first. */
bool order_small(const mutant_list *list, const char *folder, pivot_error *error);

#endif
