/* The puzzle as people misread it, solved by those readings. */
#ifndef CHECK_MISREADING_H
#define CHECK_MISREADING_H

#include <pivot/board.h>

typedef struct {
    const char *description; /* completes "a solution that ..." */
    unsigned missing_moves;
    unsigned slips;
} misreading;

/* In the order in which to suspect them. Each of the 16 moves, missing by itself, is among them. */
extern const misreading misreadings[];
extern const size_t misreading_count;

enum { MISREADING_MOST_SIDE = 16, MISREADING_UNKNOWN = -2 };

/* Whether the answer depends on the order in which the solution tries its moves. */
bool misreading_depends_on_order(const misreading *m);

/* Whether it can be joined with another such, by OR of the fields. */
bool misreading_combines(const misreading *m);

/* The answer by this reading; -1 for no route; or MISREADING_UNKNOWN if that takes too long to
 * find. `order` selects one of many orders of the moves. */
int misreading_answer(const misreading *m, const pivot_board *board, unsigned order);

#endif
