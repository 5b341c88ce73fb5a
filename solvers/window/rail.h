/* Takes the start's side along a rail, which is a passage one cell wide, without windows.
 *
 * A window would gain DEPTH poses there, in three times as long as `bfs` needs for them. */
#ifndef PIVOT_WINDOW_RAIL_H
#define PIVOT_WINDOW_RAIL_H

#include "window/rounds.h"

/* After so many moves a side uses the same grid and labels again. */
enum { RAIL_STRETCH = LABEL_ROUNDS * DEPTH };

/* The start's tile in the queue, if it has just one, and that has just one pose. */
INLINE tile_id *lone_pose_tile(arena a, const tile_queue *q)
{
    tile_id *found = NULL;
    for (tile_id *tile = q->head; tile < q->tail; tile++) {
        if (*tile & OF_GOAL_SIDE)
            continue;
        if (found)
            return NULL;
        found = tile;
    }
    if (!found)
        return NULL;
    const uint16_t *rows = tile_rows(a, *found);
    const uint64_t top = word_at(rows), bottom = word_at(rows + TILE_SIDE / 2), all = top | bottom;
    return (top && bottom) || all & (all - 1) ? NULL : found;
}

/* Whether a sheet has the pose that lies so far along this one's axis, and across it. */
INLINE bool has_near(arena a, int sheet, pivot_pose pose, int along, int across)
{
    const int row = pose.row + (pose.vertical ? along : across);
    const int col = pose.col + (pose.vertical ? across : along);
    const uint16_t bits =
        a.memory[sheet * a.pitch + sheet_index(a.height, row, col, pose.vertical)];
    return bits >> (unsigned)col % PATCH_SIDE & 1;
}

/* How many slides from this pose are the only way on, and reach poses that no side has seen. */
INLINE int rail_length(arena a, pivot_pose pose, int step)
{
    int at = 0;
    while (!has_near(a, FITS_SHEET, pose, at, -1) && !has_near(a, FITS_SHEET, pose, at, 1) &&
           has_near(a, FITS_SHEET, pose, at + step, 0) &&
           !has_near(a, SEEN_SHEETS + START_SIDE, pose, at + step, 0) &&
           !has_near(a, SEEN_SHEETS + GOAL_SIDE, pose, at + step, 0))
        at += step;
    return at * step;
}

/* If the start's frontier is one pose on a rail, does what its rounds would do on each whole
 * stretch of that. The goal misses those turns. q->lead must be a multiple of LABEL_ROUNDS. */
static __attribute__((noinline)) void follow_rail(const arena *memory, tile_queue *q,
                                                  bool want_path)
{
    const arena a = *memory;
    tile_id *const tile = lone_pose_tile(a, q);
    if (!tile)
        return;
    pivot_pose pose = pose_at(corner_of(a, *tile), any_pose(frontier_read(a, *tile)));
    const int forward = rail_length(a, pose, 1), step = forward ? 1 : -1;
    const int moves = (forward ? forward : rail_length(a, pose, -1)) & -RAIL_STRETCH;
    size_t round = q->round + in_other_grid(*tile, q->round);
    for (int left = moves / DEPTH; left > 0; left--, q->lead++) {
        if (want_path)
            label_tile(a, *tile, round);
        memset(tile_rows(a, *tile), 0, sizeof(half_patch));
        for (int i = 0; i < DEPTH; i++) {
            pose.row += step * pose.vertical;
            pose.col += step * !pose.vertical;
            mark_seen(a, START_SIDE, pose);
        }
        *tile = frontier_add(a, START_SIDE, ++round & 1, pose);
    }
}

#endif
