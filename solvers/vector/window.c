/* window: several breadth-first layers at a time on small patches, in registers, from both ends.
 *
 * Idea       A pose moves at most one row and one column a move. So all that the frontier in a
 *            tile of 8x8 can reach in DEPTH = 4 moves lies in a window of 16x16, which fits in
 *            registers (simd/patch.h). A round runs one side's windows, each without regard to the
 *            others or to what was seen before. Poses that a window reaches in its last layer, and
 *            that are new to the side, make the next frontier (window/frontier.h). The first round
 *            to touch the other side is replayed a layer at a time, for the exact sum.
 * Invariant  After r rounds a side has seen exactly the poses within r * DEPTH moves of its end.
 *            Its frontier has all that are just that far, and none that an earlier round saw.
 * Cost       Some 200 instructions for each window, with no branch on a wall. A pose joins a
 *            frontier only once, so there are fewer windows than poses.
 * Loses      On open boards, where it covers every pose and `sweep` does not. In a one-wide
 *            corridor a whole window gains four poses, which is worse than a queue; only straight
 *            stretches are skipped (window/corridor.h, and avenue.h for two wide).
 */
#include "simd/dispatch.h"
#include "window/search.h"

/* A board that fits in one patch needs no memory at all. */
static int solve_in_one_patch(const pivot_board *board)
{
    half_patch upper[4], lower[4] = {{0}};
    cut_words(upper, board, 0, 0);
    if (board->rows > PATCH_SIDE / 2)
        cut_words(lower, board, PATCH_SIDE / 2, 0);
    const patch cells = patch_of_halves(upper[0], lower[0]);
    const patch below = without(moved_up(cells), patch_row(PATCH_SIDE - 1, UINT16_MAX));
    const pose_patch fits = {both(cells, moved_left(cells, 1)), both(cells, below)};
    const terrain ground = {fits, both(fits.upright, moved_left(fits.upright, 1))};
    const pose_patch goal = {patch_row(board->rows - 1, 1 << (board->cols - 2)),
                             patch_row(board->rows - 2, 1 << (board->cols - 1))};

    pose_patch reached = {.flat = patch_row(0, 1)};
    for (int moves = 1;; moves++) {
        const pose_patch next = patch_step(&ground, reached), fresh = poses_without(next, reached);
        if (poses_meet(next, goal))
            return moves;
        if (!patch_any(either(fresh.flat, fresh.upright)))
            return PIVOT_NO_ROUTE;
        reached = next;
    }
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    return windows_workspace_size(rows, cols, options->want_path);
}

INLINE int solve_in_windows(const pivot_board *board, uint16_t *memory, pivot_path *path)
{
    side sides[2];
    const arena a = windows_begin(board, memory, path, sides);
    const int moves = windows_search(a, sides, SIZE_MAX);
    if (!path || moves == PIVOT_NO_ROUTE)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    trace(a.fits, a.labels, board, moves, path->poses);
    return moves;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    if (path)
        return solve_in_windows(board, workspace, path);
    if (board->rows <= PATCH_SIDE && board->cols <= PATCH_SIDE)
        return solve_in_one_patch(board);
    return solve_in_windows(board, workspace, NULL);
}

VECTOR_SOLVER(window, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "window",
              .summary = "several BFS layers at a time in registers, from both ends",
              .workspace_size = workspace_size);
