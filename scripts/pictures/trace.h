/* What a probed solver did, step by step. A step is the unit of its inner loop: a pose expanded, or
 * a tile, row, window or block worked on. */
#ifndef PICTURES_TRACE_H
#define PICTURES_TRACE_H

#include <pivot/solver.h>

/* No more than 64, so that a row is one word and the board one strip. */
enum { SIDE = 48 };

typedef struct {
    int row, col, rows, cols;
} area;

typedef enum { POSE, TILE, ROW, WINDOW, BLOCK, UNITS } unit;

typedef struct {
    int moves;
    int steps, steps_of[UNITS];
    int first_step[SIDE][SIDE]; /* in which a pose covered the cell, from 1; 0 for none */
    int sampled_step;
    area sample; /* what that step worked on */
    const void *workspace;
} trail;

/* Solves a SIDE x SIDE board without a path, as the benchmarks do. */
trail trace_solve(const pivot_solver *solver, const pivot_board *board);

/* For the probes: a step begins, and it has these poses in a row, with bit 0 in column `col`. */
void trace_step(unit kind, area worked_on);
void trace_poses(int row, int col, uint64_t flat, uint64_t upright);
const void *trace_workspace(void);

#endif
