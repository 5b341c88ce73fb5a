/* How well one mutant, or two at once, predicts what a solution did.
 *
 * The measure is surprise: minus the logarithm of the chance that the mutant gives the solution's
 * replies. A mutant whose answer depends on the order of moves is run in many orders, since the
 * solution's own is not known. It pays for that freedom, because a reply that only some orders
 * give has a lower chance. */
#ifndef BENCH_EXPLAIN_CAUSE_CANDIDATE_H
#define BENCH_EXPLAIN_CAUSE_CANDIDATE_H

#include "explain/cause/evidence.h"

enum { CANDIDATE_ORDERS = 16, SECOND_FAULT = 10 /* the surprise that it adds */ };

typedef struct {
    mutant fault;
    cause causes[2]; /* the second is CAUSE_NONE unless it has two faults */
    bool of_order;   /* its answers depend on the order of moves */
    bool strays;     /* its robot may stand on a wall or off the board, where solutions differ */
    bool scatters;   /* they depend on it so much that a sample of orders gives only their range */
    int challenges;  /* how often boards were sought that tell it from the best candidate */

    /* Of the first `seen` observations. */
    size_t seen;
    double surprise;
    int misses, unknown;              /* replies that it cannot give, and those not compared */
    int explained, routes;            /* wrong replies that it gives, and replies with a route */
    uint64_t origins[ORIGINS / 64];   /* a bit for each origin among the explained */
    double weights[CANDIDATE_ORDERS]; /* how well each order has done */
} candidate;

candidate candidate_of(const mutant *fault);

/* The candidate in this one order of moves, as most solutions have one. */
candidate candidate_in_order(const candidate *c, const mutant *order);

/* False if one mutant cannot have both faults. `common` must be of mutants_common. */
bool candidate_of_both(candidate *out, const candidate *common, const candidate *other);

/* Compares with further observations until the surprise passes `bound`. True if it has seen all. */
bool candidate_advance(candidate *c, const evidence *e, double bound);

/* Whether it gives this reply in some order of moves. */
bool candidate_explains(const candidate *c, const evidence *e, const observation *o);

/* Whether the two give different answers in the order that has done best for each. NULL is a right
 * solver. */
bool candidates_differ(const candidate *a, const candidate *b, const puzzle *board);

bool candidate_has_origin(const candidate *c, int origin);
int candidate_origins(const candidate *c);

/* The surprise of a guess that knows only how often the solution gives each kind of reply. */
double surprise_of_guessing(const evidence *e);

#endif
