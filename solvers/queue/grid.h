/* The board as the queue solvers see it: a byte per cell, and a number per pose. */
#ifndef PIVOT_QUEUE_GRID_H
#define PIVOT_QUEUE_GRID_H

#include "board/layout.h"
#include "common/inline.h"

#include <pivot/solver.h>

/* A row of walls lies above and below the board and one wall ends each row, so no move needs a
 * bounds test. */
typedef struct {
    const uint8_t *is_free;
    ptrdiff_t stride;
} grid;

/* Twice the index of the anchor cell, plus one if the robot is upright. Never 0. */
typedef uint32_t pose_id;

/* One more than the greatest pose_id, rounded up so that arrays of this length stay aligned. */
static inline size_t grid_pose_ids(int rows, int cols)
{
    return (2 * (size_t)(rows + 2) * (cols + 1) + 63) & ~(size_t)63;
}

/* The memory that pivot_grid_unpack needs: it writes eight cells at a time. */
static inline size_t grid_bytes(int rows, int cols)
{
    return grid_pose_ids(rows, cols) / 2 + 8;
}

grid pivot_grid_unpack(const pivot_board *board, uint8_t *memory);

INLINE pose_id grid_pose(grid g, int row, int col, bool vertical)
{
    return 2 * ((row + 1) * g.stride + col) + vertical;
}

INLINE pivot_pose grid_public_pose(grid g, pose_id pose)
{
    const uint32_t cell = pose / 2, stride = g.stride;
    return (pivot_pose){.row = cell / stride - 1, .col = cell % stride, .vertical = pose & 1};
}

INLINE pose_id grid_start(grid g)
{
    return grid_pose(g, 0, 0, false);
}

/* One of the two poses that cover the last cell. It may overlap a wall. */
INLINE pose_id grid_goal(grid g, const pivot_board *board, bool vertical)
{
    return grid_pose(g, board->rows - 1 - vertical, board->cols - 1 - !vertical, vertical);
}

INLINE bool grid_pose_fits(grid g, pose_id pose)
{
    return g.is_free[pose / 2] & g.is_free[pose / 2 + (pose & 1 ? g.stride : 1)];
}

#endif
