/* The way back from the goal, a window at a time.
 *
 * The search leaves three sheets of labels: the frontier after r rounds is in sheet r % 3. A pose
 * DEPTH moves from one that is r * DEPTH from the start was first reached in round r - 1, r or
 * r + 1, so that is enough to tell which of them are DEPTH moves nearer. */
#ifndef PIVOT_WINDOW_TRACE_H
#define PIVOT_WINDOW_TRACE_H

#include "common/route.h"
#include "window/frontier.h"

enum { LABEL_SHEETS = 3 };

/* A pose_patch in memory, where single poses can be looked up: [vertical][row]. */
typedef struct {
    uint16_t rows[2][PATCH_SIDE];
} pose_rows;

INLINE void poses_store(pose_rows *to, pose_patch poses)
{
    patch_store(to->rows[0], poses.flat);
    patch_store(to->rows[1], poses.upright);
}

INLINE bool has_bit(const uint16_t *rows, int row, int col)
{
    return (unsigned)row < PATCH_SIDE && (unsigned)col < PATCH_SIDE && rows[row] >> col & 1;
}

/* There must be one. */
INLINE pivot_pose any_pose(pose_patch poses)
{
    const bool vertical = !patch_any(poses.flat);
    uint16_t rows[PATCH_SIDE];
    patch_store(rows, vertical ? poses.upright : poses.flat);
    for (int row = 0;; row += 4) {
        uint64_t four;
        memcpy(&four, rows + row, sizeof four);
        if (four || row == PATCH_SIDE - 4) {
            const int bit = __builtin_ctzll(four);
            return (pivot_pose){row + bit / PATCH_SIDE, bit % PATCH_SIDE, vertical};
        }
    }
}

INLINE pivot_pose oriented_neighbour(const pose_rows *among, const uint16_t *blocks, int row,
                                     int col, bool vertical)
{
    pivot_pose to = {0};
#pragma GCC unroll 8
    for (int i = 0; i < MOVES_PER_POSE; i++) {
        const move m = move_table[vertical * MOVES_PER_POSE + i];
        to = (pivot_pose){row + m.row, col + m.col, vertical + m.turn};
        if (has_bit(among->rows[vertical + m.turn], row + m.row, col + m.col) &&
            (!m.turn || has_bit(blocks, row - (m.row < 0), col - (m.col < 0))))
            break;
    }
    return to;
}

/* A pose of the set that is one move from this one. There must be one. */
INLINE pivot_pose neighbour(const pose_rows *among, const uint16_t *blocks, pivot_pose pose)
{
    return pose.vertical ? oriented_neighbour(among, blocks, pose.row, pose.col, true)
                         : oriented_neighbour(among, blocks, pose.row, pose.col, false);
}

/* Writes a route of `moves` moves, at most DEPTH, from a labelled pose to one of the `ends`, which
 * lie in the middle of the window whose corner is at this row and column of the board. */
INLINE void trace_window(const uint16_t *fits, const uint16_t *labels, sheet_shape shape,
                         pivot_pose corner, const pose_rows *ends, int moves, pivot_pose *route)
{
    const place at = place_at(shape, MARGIN + corner.row, MARGIN + corner.col);
    const terrain ground = terrain_of(sheet_read(fits, at));
    uint16_t blocks[PATCH_SIDE];
    patch_store(blocks, ground.block);

    pose_rows within[DEPTH];
    pose_patch reached = {both(patch_load(ends->rows[0]), ground.fits.flat),
                          both(patch_load(ends->rows[1]), ground.fits.upright)};
    for (int i = 0; i < moves; i++) {
        poses_store(&within[i], reached);
        reached = patch_step(&ground, reached);
    }

    const pose_patch marked = sheet_read(labels, at);
    pivot_pose pose = any_pose(
        (pose_patch){both(reached.flat, marked.flat), both(reached.upright, marked.upright)});
    for (int i = 0; i <= moves; i++) {
        route[i] = (pivot_pose){corner.row + pose.row, corner.col + pose.col, pose.vertical};
        if (i < moves)
            pose = neighbour(&within[moves - 1 - i], blocks, pose);
    }
}

/* The corner of a window that has this anchor, and those just above and left of it, in its middle.
 */
INLINE pivot_pose corner_around(int row, int col)
{
    return (pivot_pose){.row = row - DEPTH - 1, .col = (col - DEPTH - 2) | 1};
}

/* Writes all moves + 1 poses of a shortest route. */
static inline void trace(const uint16_t *fits, const uint16_t *labels, const pivot_board *board,
                         int moves, pivot_pose *route)
{
    const sheet_shape shape = sheet_shape_of(board->rows, board->cols);
    const int last_row = board->rows - 1, last_col = board->cols - 1;
    pivot_pose corner = corner_around(last_row, last_col);
    pose_rows ends = {0};
    ends.rows[0][last_row - corner.row] = 1 << (last_col - 1 - corner.col);
    ends.rows[1][last_row - 1 - corner.row] = 1 << (last_col - corner.col);

    for (int round = (moves - 1) / DEPTH; round >= 0; round--) {
        const int first = round * DEPTH;
        trace_window(fits, labels + round % LABEL_SHEETS * sheet_length(shape), shape, corner,
                     &ends, moves - first < DEPTH ? moves - first : DEPTH, route + first);
        const pivot_pose end = route[first];
        corner = corner_around(end.row, end.col);
        ends = (pose_rows){0};
        ends.rows[end.vertical][end.row - corner.row] = 1 << (end.col - corner.col);
    }
}

#endif
