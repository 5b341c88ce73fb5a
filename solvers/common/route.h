/* What every solver but the oracle shares: the table of moves, and claiming the path buffer. */
#ifndef PIVOT_COMMON_ROUTE_H
#define PIVOT_COMMON_ROUTE_H

#include <pivot/solver.h>

/* What a move adds to the anchor's row and column, and to `vertical`. */
typedef struct {
    int8_t row, col, turn;
} move;

enum { MOVES_PER_POSE = 8 };

/* The moves of a flat robot, then those of an upright one. Each pose has two slides along its own
 * axis, and three moves within the 2x2 block on either side of it. */
static const move move_table[2 * MOVES_PER_POSE] = {
    {0, 1, 0},  {0, -1, 0},               /* right, left */
    {-1, 0, 0}, {-1, 0, 1},  {-1, 1, 1},  /* the block above */
    {1, 0, 0},  {0, 0, 1},   {0, 1, 1},   /* the block below */
    {1, 0, 0},  {-1, 0, 0},               /* down, up */
    {0, -1, 0}, {0, -1, -1}, {1, -1, -1}, /* the block to the left */
    {0, 1, 0},  {0, 0, -1},  {1, 0, -1},  /* the block to the right */
};

/* Every solve's first step: until a route is found, the path is empty. */
static inline void path_clear(pivot_path *path)
{
    if (path)
        path->length = 0;
}

/* Sets the length for a route of this many moves. False if the buffer cannot hold it. */
static inline bool path_claim(pivot_path *path, int moves)
{
    if (path->capacity <= (size_t)moves)
        return false;
    path->length = (size_t)moves + 1;
    return true;
}

#endif
