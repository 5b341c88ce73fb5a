/* For families that carve passages two cells wide out of a solid board. */
#ifndef PIVOT_GENERATOR_LANES_H
#define PIVOT_GENERATOR_LANES_H

#include "random.h"

#include <pivot/board.h>

enum {
    LANE_WIDTH = 2,
    LANE_PITCH = LANE_WIDTH + 1, /* a lane and the thinnest wall */
    MAX_LANES = (PIVOT_MAX_SIDE + 1) / LANE_PITCH,
};

/* How many lanes fit side by side in `side` cells. */
static inline int lanes_that_fit(int side)
{
    return (side + 1) / LANE_PITCH;
}

/* Sets starts[i] to the first cell of each of `count` lanes, at least two. The outer lanes touch
 * the edges, and each cell left over thickens a wall chosen at random. */
void pivot_lanes_place(random_stream *random, int side, int count, int *starts);

/* Frees a rectangle, given by its top-left cell and its size. */
void pivot_carve(pivot_board *board, int row, int col, int height, int width);

#endif
