/* window: several breadth-first layers at a time on small patches, in registers, from both ends.
 *
 * Idea       A pose moves at most one row and one column a move. So all that the frontier in a
 *            tile of 8x8 can reach in DEPTH = 4 moves lies in a window of 16x16, which fits in
 *            registers (simd/batch.h). A round runs one side's windows, each without regard to the
 *            others or to what was seen before. Poses that a window reaches in its last layer, and
 *            that are new to the side, make the next frontier (window/frontier.h). The first round
 *            to touch the other side is replayed a layer at a time, for the exact sum.
 * Invariant  After r rounds a side has seen exactly the poses within r * DEPTH moves of its end.
 *            Its frontier has all that are just that far, and none that an earlier round saw.
 * Cost       The same for each window, with no branch on a wall. A pose joins a frontier only once,
 *            so there are fewer windows than poses.
 * Loses      On open boards, where it covers every pose and `sweep` does not, and in corridors,
 *            where a whole window gains a few poses and `jump` gains the corridor.
 */
#include "vector/attempts.h"
#include "window/search.h"

static bool is_one_patch(int rows, int cols)
{
    return rows <= PATCH_SIDE && cols <= PATCH_SIDE;
}

/* A board that fits in one patch needs no memory, except its layers for a path. */
INLINE int solve_in_one_patch(const pivot_board *board, uint16_t *layers, pivot_path *path)
{
    half_patch upper[4], lower[4] = {{0}}; /* the guard words follow a row of one word */
    cut_words(upper, board_row(board, 0), 1, 8);
    if (board->rows > PATCH_SIDE / 2)
        cut_words(lower, board_row(board, 8), 1, 8);
    const patch cells = patch_of_halves(upper[0], lower[0]);
    const patch below = without(moved_up(cells), patch_row(PATCH_SIDE - 1, UINT16_MAX));
    const pose_patch fits = {both(cells, moved_left(cells, 1)), both(cells, below)};
    const terrain ground = {fits, both(fits.upright, moved_left(fits.upright, 1))};
    const pose_patch goal = {patch_row(board->rows - 1, 1 << (board->cols - 2)),
                             patch_row(board->rows - 2, 1 << (board->cols - 1))};
    if (path)
        layers_begin(layers, &ground);

    pose_patch reached = {.flat = patch_row(0, 1)};
    int moves = 0;
    do {
        if (path) {
            layers_clear_gaps(layers, moves);
            layers_add(layers, moves, reached);
        }
        const pose_patch next = patch_step(&ground, reached), fresh = poses_without(next, reached);
        if (!patch_any(either(fresh.flat, fresh.upright)))
            return PIVOT_NO_ROUTE;
        reached = next;
        moves++;
    } while (!poses_meet(reached, goal));

    if (path && !path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    if (path) {
        const pivot_pose start = path->poses[0] = (pivot_pose){0};
        layers_walk(layers, start, any_pose(poses_in_both(reached, goal)), moves, path->poses, 1);
    }
    return moves;
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    if (is_one_patch(rows, cols))
        return options->want_path * LAYERS_LENGTH(2 * rows * cols) * sizeof(uint16_t);
    return windows_workspace_size(rows, cols, options->want_path);
}

/* GCC's usual order for long expressions costs the windows more registers than there are. */
#ifdef __clang__
#define SPARING_REGISTERS
#else
#define SPARING_REGISTERS \
    __attribute__((optimize("no-tree-reassoc", "no-tree-ter", "schedule-insns", "sched-pressure")))
#endif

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
        return solve_in_windows(board, workspace, path);
    return path ? solve_in_one_patch(board, workspace, path)
                : solve_in_one_patch(board, NULL, NULL);
}

VECTOR_SOLVER(window, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "window",
              .summary = "several BFS layers at a time in registers, from both ends",
              .workspace_size = workspace_size);
