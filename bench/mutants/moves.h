/* The rules as a mutant sees them. */
#ifndef BENCH_MUTANTS_MOVES_H
#define BENCH_MUTANTS_MOVES_H

#include "mutants/mutant.h"

/* One past the real moves stands for the mutant's leap. */
enum { LEAP = MOVES_A_POSE };

/* Where a move (0 to LEAP) ends, whether or not it is allowed. */
stance mutant_target(const mutant *fault, const puzzle *board, stance from, int move);

/* `last` is the bit of the move that led to `from`. */
bool mutant_allows(const mutant *fault, const puzzle *board, stance from, int move, unsigned last);

/* Whether puzzle.allowed, without the dropped moves, says what mutant_allows would. */
bool mutant_has_plain_moves(const mutant *fault);

/* The move that is tried at this place in the order. */
static inline int mutant_move_at(const mutant *fault, int pose, int place)
{
    const int move = fault->reordered ? fault->move_order[pose & 1][place] : place;
    return move ^ (move >= FIRST_PLUS && (uint32_t)pose * fault->order_varies * 0x9e3779b1u >> 31);
}

/* The search for faults of `marks` and `skips`. */
int visited_solve(const mutant *fault, const puzzle *board, search_totals *totals);

/* The search for a `cell_slip`. It combines only with a miscount, and takes boards up to 16x16. */
int two_cells_solve(const mutant *fault, const puzzle *board, search_totals *totals);

/* The search for ORDER_EVERY_ROUTE, with a fault of the robot's own trail. */
int every_route_solve(const mutant *fault, const puzzle *board);

bool mutant_at_goal(const mutant *fault, int side, stance at);

#endif
