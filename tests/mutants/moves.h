/* The rules as a mutant sees them. */
#ifndef MUTANTS_MOVES_H
#define MUTANTS_MOVES_H

#include "mutant.h"

/* One past the real moves stands for the mutant's leap. */
enum { LEAP = MOVES_A_POSE };

/* Where a move (0 to LEAP) ends, whether or not it is allowed. */
stance mutant_target(const mutant *fault, const puzzle *board, stance from, int move);

/* `last` is the bit of the move that led to `from`. */
bool mutant_allows(const mutant *fault, const puzzle *board, stance from, int move, unsigned last);

/* The search for faults of `marks` and `skips`. `queued` receives the number of poses queued. */
int visited_solve(const mutant *fault, const puzzle *board, int *queued);

bool mutant_at_goal(const mutant *fault, int side, stance at);

#endif
