/* window: several breadth-first layers at a time on small patches, in registers, from both ends.
 *
 * Idea       A pose moves at most one row and one column a move. So all that the frontier in a
 *            tile of 8x8 can reach in DEPTH = 4 moves lies in a window of 16x16, which fits in
 *            registers (simd/batch.h). A round runs one side's windows, each without regard to the
 *            others or to what was seen before. Poses that a window reaches in its last layer, and
 *            that are new to the side, make the next frontier (window/frontier.h). The first round
 *            to touch the other side is replayed a layer at a time, for the exact sum. The
 *            sides take turns, unless the goal has had much more of the work (window/catch_up.h),
 *            or the start is in a passage one cell wide (window/rail.h).
 * Invariant  After r rounds a side has seen exactly the poses within r * DEPTH moves of its end.
 *            Its frontier has all that are just that far, and none that an earlier round saw.
 * Cost       The same for each window, with no branch on a wall. A pose joins a frontier only once,
 *            so there are fewer windows than poses.
 * Loses      On open boards, where it covers every pose and `sweep` does not, and in corridors,
 *            where a whole window gains a few poses and `jump` gains the corridor.
 *
 * For the distance alone, a small board needs no windows: see small/rows.h. */
#include "small/sizes.h"
#include "vector/attempts.h"
#include "window/one_patch.h"
#include "window/search.h"

static bool is_one_patch(int rows, int cols)
{
    return rows <= PATCH_SIDE && cols <= PATCH_SIDE;
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    if (is_one_patch(rows, cols))
        return options->want_path * 2 * one_patch_layers_length(rows, cols) * sizeof(uint16_t);
    return windows_workspace_size(rows, cols, options->want_path);
}

/* Out of line, so that a small board does not pay for this function's frame. */
static __attribute__((noinline)) SPARING_REGISTERS int
solve_in_windows(const pivot_board *board, uint16_t *memory, pivot_path *path)
{
    return path ? windows_search(board, memory, path) : windows_search(board, memory, NULL);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    if (!is_one_patch(board->rows, board->cols))
        return !path && fits_rows_of_32(board) ? rows_of_32_distance(board)
                                               : solve_in_windows(board, workspace, path);
    return path ? one_patch_search(board, workspace, path) : rows_of_16_distance(board);
}

VECTOR_SOLVER(window, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "window",
              .summary = "several BFS layers at a time in registers, from both ends",
              .workspace_size = workspace_size);
