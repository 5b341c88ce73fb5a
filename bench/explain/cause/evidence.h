/* What a solution did on the boards that were chosen to find its fault. */
#ifndef BENCH_EXPLAIN_CAUSE_EVIDENCE_H
#define BENCH_EXPLAIN_CAUSE_EVIDENCE_H

#include "explain/cause/cause.h"

enum { MOST_EVIDENCE = 400, EVIDENCE_MOST_SIDE = 16, ORIGINS = 512 };

typedef struct {
    puzzle board;
    solution_reply reply;
    bool wrong;
    int origin; /* boards that are edits of one board share it, and count as one proof */
} observation;

typedef struct {
    const suspect *who;
    observation *items[MOST_EVIDENCE];
    size_t count, wrong;
    bool says_no_route; /* it has a way to say so, and does not just return the last depth */
    rng random;
} evidence;

static inline bool evidence_has_time(const evidence *e, double share)
{
    return e->who->spent(e->who->context) < share;
}

/* Adds a reply that is known already. */
void evidence_add(evidence *e, const puzzle *board, solution_reply reply, int origin);

/* Asks the solution, and keeps nothing. */
solution_reply evidence_reply(const evidence *e, const puzzle *board);

/* Asks the solution. False if the board is nothing new, there is no room, or it took too long. */
bool evidence_ask(evidence *e, const puzzle *board, int origin);

/* Asks about a fixed set of small boards, the narrowest first, and then about edits of those
 * with the rarer reply. Wrong and right replies then alternate in the list. */
void evidence_gather(evidence *e);

/* A random edit of one of the boards, often of one with the rarer reply. Returns its origin. A
 * board that is mirrored in its diagonal needs other moves, and so has an origin of its own. */
int evidence_edit(evidence *e, puzzle *out);

/* Whether the solution repeats its replies to a few of the boards. */
bool evidence_is_repeatable(const evidence *e);

void evidence_free(evidence *e);

/* The limit, if any, above which the solution is wrong and below which it is right. It tries
 * boards of every size. `boards` receives how many were compared. */
cause limit_find(const evidence *e, const observation *shown, size_t *boards);

/* CAUSE_CONSTANT if every reply is one number, and otherwise none. */
cause constant_find(const evidence *e, const observation *shown);

/* CAUSE_SEARCH_ORDER if the solution always finds a route, but not the shortest. */
cause first_route_find(const evidence *e, const observation *shown);

#endif
