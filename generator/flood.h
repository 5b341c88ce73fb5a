/* Whether a board is solvable, found by a flood fill that takes 64 cells at a time.
 *
 * The flood spreads over the nodes that links.h describes: along rows for the flat robot, along
 * columns for the upright one, and from one kind to the other in any free 2x2 block. */
#ifndef PIVOT_GENERATOR_FLOOD_H
#define PIVOT_GENERATOR_FLOOD_H

#include <pivot/board.h>

typedef struct pivot_flood pivot_flood;

/* Memory for boards of one size. NULL if memory runs out. Release it with free(). */
pivot_flood *pivot_flood_new(int rows, int cols);

/* The board's start cells must be free. */
bool pivot_flood_solvable(pivot_flood *flood, const pivot_board *board);

#endif
