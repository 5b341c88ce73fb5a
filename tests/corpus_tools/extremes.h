/* The quantities for which a solution sizes a buffer, picks an integer type or bounds a loop, and a
 * search for boards that make them large. */
#ifndef MUTANTS_EXTREMES_H
#define MUTANTS_EXTREMES_H

#include "mutants/mutant.h"

/* Each search stops when it takes a goal pose from its queue. */
typedef enum {
    ANSWER,
    TURNS_MADE, /* the fewest in a shortest route */
    PASSES,     /* over a table of distances in reading order, until the goal's is right */
    WALLS,
    QUEUED,      /* poses, in all */
    QUEUED_LATE, /* the same where a pose is marked only when it is taken */
    LAYER,       /* the most poses at one distance */
    WAITING,     /* the most poses in the queue at once */
    WAITING_LATE,
    WAITING_FROM_GOAL, /* in a search from the goal to the start */
    WAITING_IN_HEAP,   /* of A* */
    QUANTITIES
} quantity;

extern const char *const quantity_names[QUANTITIES];

/* It uses only `side` and `walls`. 0 if there is no route. */
int quantity_of(quantity which, const puzzle *board);

/* The largest in the judge's corpus, up to board number `end`. */
int corpus_largest(quantity which, size_t end);

/* Anneals from the best board of the corpus or of its reflections, and returns the best that it
 * saw. */
puzzle stretch(quantity which, long steps);

/* A queue that overflows loses poses, but perhaps none that the goal needs. This edits that best
 * board along its route, keeping nearly all of the quantity, until it shows most of the mutants. */
puzzle expose(quantity which, const mutant_list *escaping, long steps);

#endif
