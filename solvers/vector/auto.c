/* auto: a bounded sweep, and then windows. The default.
 *
 * Idea       `sweep` wins by far where a route needs few detours, and `window` everywhere else.
 *            Nothing cheap tells the two kinds of board apart, so try: the sweep goes on while it
 *            reaches enough poses to pay for its passes (sweep/attempt.h), and if it gives up the
 *            windows start afresh. For a path `bfs` takes their place, since tracing a long route
 *            back through windows costs more than the queue's whole search.
 * Invariant  Each method is exact by itself, and nothing passes from one to the next.
 * Cost       The attempt, at most a fixed number of passes over the board, and one search whose
 *            time is linear in the poses.
 * Loses      In one-wide corridors, where the attempt is wasted and a window gains only four poses.
 */
#include "simd/dispatch.h"
#include "simd/patch.h"
#include "sweep/attempt.h"

extern const pivot_solver pivot_solver_bfs, pivot_solver_window;
SOLVE_FUNCTION(VECTOR_SOLVE(window, VECTOR_PATH));

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    const pivot_solver *second = options->want_path ? &pivot_solver_bfs : &pivot_solver_window;
    const size_t attempt = sweep_workspace_size(rows, cols, options->want_path);
    const size_t search = second->workspace_size(rows, cols, options);
    const size_t windows = pivot_solver_window.workspace_size(rows, cols, &(pivot_options){0});
    /* A workspace that is sized for a path may be used without one. */
    const size_t most = attempt > search ? attempt : search;
    return most > windows ? most : windows;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    /* A board of one patch takes `window` no longer than it would take to make the attempt. */
    if (path || board->rows > PATCH_SIDE || board->cols > PATCH_SIDE) {
        const int moves = sweep_attempt(board, workspace, path);
        if (moves != SWEEP_GAVE_UP)
            return moves;
    }
    return path ? pivot_solver_bfs.solve(board, options, workspace, path)
                : VECTOR_SOLVE(window, VECTOR_PATH)(board, options, workspace, NULL);
}

VECTOR_SOLVER(auto, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "auto",
              .summary = "a bounded sweep, then windows: the fastest on most boards",
              .workspace_size = workspace_size);
