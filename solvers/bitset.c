/* bitset: breadth-first search with a queue and a visited bit per pose.
 *
 * Idea       The search of `bfs` with a visited set an eighth the size: quicker to clear, and in
 *            cache on boards where the bytes are not. A bit cannot name the move that reached its
 *            pose, so a solve that wants the path writes those aside, and only then.
 * Invariant  At the start of round d, the queue from head to tail is the poses at distance d.
 * Cost       That of `bfs`, plus a shift and a mask for each move.
 * Loses      Wherever the bytes fit in cache too. Neighbouring poses share a word, so each test
 *            waits for the store before it.
 */
#include "queue/moves.h"

#include <string.h>

struct search {
    uint32_t *seen; /* words of 32 bits measure a little faster than words of 64 */
    pose_id *tail;
    uint8_t *marks; /* NULL without a path. Never cleared: only reached poses are read */
};

INLINE bool is_seen(const search *s, size_t pose)
{
    return s->seen[pose / 32] >> pose % 32 & 1;
}

INLINE void visit(search *s, size_t to, int by)
{
    if (!is_seen(s, to)) {
        s->seen[to / 32] |= UINT32_C(1) << to % 32;
        *s->tail++ = to;
        if (s->marks)
            s->marks[to] = MARK_SEEN + by;
    }
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    const size_t ids = grid_pose_ids(rows, cols);
    return ids * sizeof(pose_id) + ids / 8 + grid_bytes(rows, cols) +
           (options->want_path ? ids : 0);
}

INLINE int run(const pivot_board *board, void *workspace, pivot_path *path)
{
    const size_t ids = grid_pose_ids(board->rows, board->cols);
    pose_id *head = workspace;
    search s = {.seen = (uint32_t *)(head + ids), .tail = head};
    uint8_t *cells = (uint8_t *)(s.seen + ids / 32);
    const grid g = pivot_grid_unpack(board, cells);
    const pose_id flat = grid_goal(g, board, false), upright = grid_goal(g, board, true);
    memset(s.seen, 0, ids / 8);
    if (path)
        s.marks = cells + grid_bytes(board->rows, board->cols);

    visit(&s, grid_start(g), 0);
    for (int moves = 0; head < s.tail; moves++) {
        if (is_seen(&s, flat) || is_seen(&s, upright))
            return finish_at(g, s.marks, is_seen(&s, flat) ? flat : upright, moves, path);
        for (const pose_id *end = s.tail; head < end; head++)
            expand(&s, g, *head, ANY_WAY);
    }
    return PIVOT_NO_ROUTE;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    /* Two copies of the search: the one without a path has no test for it in its loop. */
    return path ? run(board, workspace, path) : run(board, workspace, NULL);
}

const pivot_solver pivot_solver_bitset = {
    .interface_version = PIVOT_INTERFACE_VERSION,
    .name = "bitset",
    .summary = "queue BFS with a visited bit per pose",
    .workspace_size = workspace_size,
    .solve = solve,
    .flags = PIVOT_SOLVER_SCALAR,
};
