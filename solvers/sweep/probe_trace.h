/* The route of sweep/probe.h: from the middle to both ends, with no branch on a wall. */
#ifndef PIVOT_SWEEP_PROBE_TRACE_H
#define PIVOT_SWEEP_PROBE_TRACE_H

#include "common/route.h"
#include "simd/ends.h"

/* The pose before each reached pose of a row, which lies above it or to its left. The index is
 * whether the reached pose is upright. */
typedef struct {
    both_ends lies_above[2], is_upright[2];
    uint64_t first_col; /* of the bands */
} probe_notes;

/* A pose on the way back, as its own search sees it, and its anchor if it were flat on the board.
 */
typedef struct {
    const probe_notes *row;
    uint64_t col, upright;
    packed_pose anchor;
} probe_place;

INLINE packed_pose probe_pose(probe_place at, int end)
{
    return at.anchor +
           (-at.upright & (end == FROM_GOAL ? pose_pack(-1, 1, 1) : pose_pack(0, 0, 1)));
}

INLINE void probe_step_back(probe_place *at, int end)
{
    const int way = end == FROM_GOAL ? 1 : -1;
    const uint64_t bit = (at->col - at->row->first_col) % 64;
    const uint64_t up = at->row->lies_above[at->upright][end] >> bit & 1;
    at->upright = at->row->is_upright[at->upright][end] >> bit & 1;
    at->row -= up;
    at->col += up - 1;
    at->anchor += select_by(up, pose_pack(way, 0, 0), pose_pack(0, way, 0));
}

/* `last` has the pose at which each search ended, and `goal_col` is where the goal's began. Each
 * step must wait for the last, so the ends take turns, and the processor runs both. */
INLINE void probe_trace(const probe_notes *notes, const pivot_pose last[2], int goal_col,
                        const pivot_board *board, pivot_pose *route)
{
    const pivot_pose s = last[FROM_START], g = last[FROM_GOAL];
    probe_place start = {notes + s.row, s.col, s.vertical, pose_pack(s.row, s.col, 0)};
    probe_place goal = {notes + g.row, g.col, g.vertical,
                        pose_pack(board->rows - 1 - g.row, board->cols - 2 + goal_col - g.col, 0)};
    const ptrdiff_t to_start = s.row + s.col, to_goal = g.row + g.col - goal_col;
    pivot_pose *const route_end = route + board->rows + board->cols - 3;
    for (ptrdiff_t left = to_start > to_goal ? to_start : to_goal; left > 0; left--) {
        if (left <= to_start) {
            pose_store_backwards(route + left, probe_pose(start, FROM_START));
            probe_step_back(&start, FROM_START);
        }
        if (left <= to_goal) {
            pose_store_forwards(route_end - left, probe_pose(goal, FROM_GOAL));
            probe_step_back(&goal, FROM_GOAL);
        }
    }
    *route = (pivot_pose){0};
    *route_end = pose_unpack(probe_pose(goal, FROM_GOAL));
}

#endif
