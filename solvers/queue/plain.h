/* The plain queue search of `bfs`. */
#ifndef PIVOT_QUEUE_PLAIN_H
#define PIVOT_QUEUE_PLAIN_H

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

INLINE size_t plain_workspace_size(int rows, int cols)
{
    return grid_pose_ids(rows, cols) * (sizeof(pose_id) + 1) + grid_bytes(rows, cols);
}

/* An empty queue at the start of the workspace, and no marks. */
INLINE grid plain_begin(search *s, const pivot_board *board, pose_id *queue)
{
    const size_t ids = grid_pose_ids(board->rows, board->cols);
    *s = (search){.marks = (uint8_t *)(queue + ids), .tail = queue};
    const grid g = pivot_grid_unpack(board, s->marks + ids);
    memset(s->marks, 0, ids);
    return g;
}

/* Searches on from the queue, which holds the poses at distance `moves`. */
INLINE int plain_finish(search *s, grid g, const pivot_board *board, const pose_id *head, int moves,
                        pivot_path *path)
{
    const pose_id flat = grid_goal(g, board, false), upright = grid_goal(g, board, true);
    for (; head < s->tail; moves++) {
        if (s->marks[flat] | s->marks[upright])
            return finish_at(g, s->marks, s->marks[flat] ? flat : upright, moves, path);
        for (const pose_id *end = s->tail; head < end; head++)
            expand(s, g, *head, ANY_WAY);
    }
    return PIVOT_NO_ROUTE;
}

#endif
