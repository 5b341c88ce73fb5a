/* bfs: breadth-first search with a queue and a visited byte per pose. The baseline.
 *
 * Idea       Take poses from the queue a layer at a time, and append their unseen neighbours. The
 *            visited byte also names the move that reached the pose, which gives the path.
 * Invariant  At the start of round d, the queue from head to tail is the poses at distance d.
 * Cost       Eight moves for each pose nearer than the goal, whatever the shape of the board.
 * Loses      On open boards, where it visits nearly every pose, and among random walls, where
 *            the processor cannot predict its branches.
 */
#include "queue/plain.h"

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    (void)options;
    return plain_workspace_size(rows, cols);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    search s;
    const grid g = plain_begin(&s, board, workspace);
    visit(&s, grid_start(g), 0);
    return plain_finish(&s, g, board, workspace, 0, path);
}

const pivot_solver pivot_solver_bfs = {
    .interface_version = PIVOT_INTERFACE_VERSION,
    .name = "bfs",
    .summary = "queue BFS with a visited byte per pose: the baseline",
    .workspace_size = workspace_size,
    .solve = solve,
    .flags = PIVOT_SOLVER_SCALAR,
};
