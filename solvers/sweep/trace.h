/* The answer of a sweep that has reached the goal, and its route.
 *
 * A pose's distance is its row + column + cost. The distances of neighbours differ by one at most,
 * so the cost modulo 3 tells which of them are nearer the start. */
#ifndef PIVOT_SWEEP_TRACE_H
#define PIVOT_SWEEP_TRACE_H

#include "common/route.h"
#include "sweep/rows.h"

/* Whether the pose was reached, at a distance equal to this one modulo 3. */
static inline bool sweep_lies_at(const sweep *s, pivot_pose pose, int distance)
{
    if (pose.row < 0 || pose.row >= s->board->rows || pose.col < 0 || pose.col >= s->board->cols)
        return false;
    const sweep_labels *labels = s->labels + (ptrdiff_t)pose.row * s->words + pose.col / 64;
    const uint64_t *planes = pose.vertical ? labels->upright : labels->flat;
    const int bit = pose.col % 64;
    const int label = (int)((planes[0] >> bit & 1) | (planes[1] >> bit & 1) << 1);
    return label && (label - 1 + pose.row + pose.col) % 3 == distance % 3;
}

/* Both poses fit, which is all that a slide needs. A turn needs their block too. */
static inline bool sweep_may_move(const sweep *s, pivot_pose a, pivot_pose b)
{
    const int row = a.row < b.row ? a.row : b.row, col = a.col < b.col ? a.col : b.col;
    return a.vertical == b.vertical || sweep_row_at(*s, row)[col / 64].fits.block >> col % 64 & 1;
}

/* The neighbour at this distance, of a pose one move further. */
static inline pivot_pose sweep_step_back(const sweep *s, pivot_pose from, int distance)
{
    for (const move *m = move_table + (from.vertical ? MOVES_PER_POSE : 0);; m++) {
        const pivot_pose to = pose_after(from, *m);
        if (sweep_lies_at(s, to, distance) && sweep_may_move(s, from, to))
            return to;
    }
}

/* What a solve returns once `layer` has reached the goal. */
INLINE int sweep_finish(sweep s, int layer, pivot_path *path)
{
    const int rows = s.board->rows, cols = s.board->cols, moves = rows + cols - 3 + layer;
    if (!path)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    const bool upright = !sweep_flat_goal(s);
    path->poses[moves] =
        (pivot_pose){(int16_t)(rows - 1 - upright), (int16_t)(cols - 2 + upright), upright};
    for (int distance = moves - 1; distance >= 0; distance--)
        path->poses[distance] = sweep_step_back(&s, path->poses[distance + 1], distance);
    return moves;
}

#endif
