/* What the vector solvers offer to `auto`: their searches, with a limit on the work.
 *
 * Each returns what a solver would, or GAVE_UP. `path` may be NULL, and must be empty on entry. */
#ifndef PIVOT_VECTOR_ATTEMPTS_H
#define PIVOT_VECTOR_ATTEMPTS_H

#include "common/route.h"
#include "simd/dispatch.h"

extern const pivot_solver pivot_solver_bfs, pivot_solver_sweep, pivot_solver_window,
    pivot_solver_jump;

/* Looks for a route with no detour, and gives up if it finds none. */
#define probe_attempt IN_THIS_BUILD(probe_attempt)
int probe_attempt(const pivot_board *board, void *workspace, pivot_path *path);

/* Makes passes for as long as they pay, or for `patience` times as long. */
#define sweep_attempt IN_THIS_BUILD(sweep_attempt)
int sweep_attempt(const pivot_board *board, void *workspace, pivot_path *path, int patience);

/* Gives up once over `patience` percent of its stops are at blocks that it had reached before. */
#define jump_attempt IN_THIS_BUILD(jump_attempt)
int jump_attempt(const pivot_board *board, void *workspace, pivot_path *path, int patience);

/* The distance on a board of up to 16x16, and on one that fits_rows_of_32. They never give up. */
#define rows_of_16_distance IN_THIS_BUILD(rows_of_16_distance)
int rows_of_16_distance(const pivot_board *board);
#define rows_of_32_distance IN_THIS_BUILD(rows_of_32_distance)
int rows_of_32_distance(const pivot_board *board);

/* `window` needs no limit. */
#define window_solve IN_THIS_BUILD(window)
SOLVE_FUNCTION(window_solve);

#endif
