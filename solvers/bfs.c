/* bfs: breadth-first search with a queue and a visited byte per pose. The baseline.
 *
 * Idea       Take poses from the queue a layer at a time, and append their unseen neighbours. The
 *            visited byte also names the move that reached the pose, which gives the path.
 * Invariant  At the start of round d, the queue from head to tail is the poses at distance d.
 * Cost       Eight moves for each pose nearer than the goal, whatever the shape of the board.
 * Loses      On open boards, where it visits nearly every pose, and among random walls, where
 *            the processor cannot predict its branches.
 */
#include "queue/moves.h"

#include <string.h>

struct search {
    uint8_t *marks;
    pose_id *tail;
};

INLINE void visit(search *s, size_t to, int by)
{
    if (!s->marks[to]) {
        s->marks[to] = MARK_SEEN + by;
        *s->tail++ = to;
    }
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    (void)options;
    return grid_pose_ids(rows, cols) * (sizeof(pose_id) + 1) + grid_bytes(rows, cols);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    const size_t ids = grid_pose_ids(board->rows, board->cols);
    pose_id *head = workspace;
    search s = {.marks = (uint8_t *)(head + ids), .tail = head};
    const grid g = pivot_grid_unpack(board, s.marks + ids);
    const pose_id flat = grid_goal(g, board, false), upright = grid_goal(g, board, true);
    memset(s.marks, 0, ids);

    visit(&s, grid_start(g), 0);
    for (int moves = 0; head < s.tail; moves++) {
        if (s.marks[flat] | s.marks[upright])
            return finish_at(g, s.marks, s.marks[flat] ? flat : upright, moves, path);
        for (const pose_id *end = s.tail; head < end; head++)
            expand(&s, g, *head, ANY_WAY);
    }
    return PIVOT_NO_ROUTE;
}

const pivot_solver pivot_solver_bfs = {
    .interface_version = PIVOT_INTERFACE_VERSION,
    .name = "bfs",
    .summary = "queue BFS with a visited byte per pose: the baseline",
    .workspace_size = workspace_size,
    .solve = solve,
    .flags = PIVOT_SOLVER_SCALAR,
};
