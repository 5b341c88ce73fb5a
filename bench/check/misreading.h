/* Solves the puzzle by the wrong rules that people often use. */
#ifndef CHECK_MISREADING_H
#define CHECK_MISREADING_H

#include <pivot/board.h>

typedef struct {
    const char *description; /* completes "a solution that ..." */
    unsigned missing_moves;
    unsigned mistakes;
} misreading;

/* The most likely first. Each of the 16 moves, missing by itself, is among them. */
extern const misreading misreadings[];
extern const size_t misreading_count;

enum { MISREADING_MOST_SIDE = 16, MISREADING_UNKNOWN = -2 };

bool misreading_accepts(const pivot_board *board); /* whether it is small enough */

/* Whether the answer depends on the order in which the solution tries its moves. */
bool misreading_depends_on_order(const misreading *m);

/* Whether it can be combined with another that can, by OR of the fields. */
bool misreading_combines(const misreading *m);

/* The answer by this reading; -1 for no route; or MISREADING_UNKNOWN if that takes too long to
 * find. `order` selects one of many orders of the moves. */
int misreading_answer(const misreading *m, const pivot_board *board, unsigned order);

#endif
