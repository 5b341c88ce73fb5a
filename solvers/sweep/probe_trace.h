/* The route of sweep/probe.h, with no branch on a wall.
 *
 * The way back from the middle takes one step for each row. It marks the poses that came down from
 * the row above. Any other pose is a step right, so the marks give them all. */
#ifndef PIVOT_SWEEP_PROBE_TRACE_H
#define PIVOT_SWEEP_PROBE_TRACE_H

#include "board/layout.h"
#include "common/route.h"
#include "simd/ends.h"

/* The poses that came down into a row. */
typedef struct {
    both_ends flat, upright;
    ptrdiff_t last_col; /* of the bands */
} probe_note;

/* A mark is a byte for each pose. Its place is the pose's row + column. */
enum { CAME_DOWN = 1, IS_UPRIGHT = 2, MARKS = 4 };

/* Where the route leaves a row: as an upright pose, or else from the block with this anchor. */
typedef struct {
    ptrdiff_t col;
    uint64_t upright;
} probe_exit;

/* Finds and marks the pose that came down into this row, and returns the exit from the row above.
 * An upright pose that did not come down is the right pose of a block. */
INLINE probe_exit probe_trace_row(const probe_note *note, uint8_t *row_marks, probe_exit at,
                                  int end)
{
    const unsigned to_top = note->last_col - at.col; /* brings the exit to the top bit */
    const uint64_t top = UINT64_C(1) << 63, top_if_upright = at.upright << 63;
    const uint64_t upright = note->upright[end] << to_top & (top | top_if_upright >> 1);
    const uint64_t flat = note->flat[end] << to_top & ~top_if_upright;
    const probe_exit above = {at.col - (unsigned)__builtin_clzll(upright | flat), upright != 0};

    /* If it is upright, so is the pose before it. */
    static const uint8_t marks[2][2] = {{0, CAME_DOWN}, {IS_UPRIGHT, CAME_DOWN | IS_UPRIGHT}};
    memcpy(row_marks + above.col - 1, marks[above.upright], sizeof *marks);
    return above;
}

/* By mark: the move of the anchor that led to a pose, and what makes a flat pose the marked one.
 * The goal's search sees the other cell of an upright pose as its anchor. */
static const struct {
    packed_pose move[MARKS], turn[2][MARKS];
} by_mark = {{ONE_COL, ONE_ROW, ONE_COL, ONE_ROW},
             {[FROM_START] = {0, 0, TURNED, TURNED},
              [FROM_GOAL] = {0, 0, TURNED - ONE_ROW + ONE_COL, TURNED - ONE_ROW + ONE_COL}}};

/* Writes the poses from `last` back to just after `first`. The marks of the goal's search run the
 * other way. `flat` is the last pose as if it were flat; for the goal, it is a row below that. */
INLINE void probe_write(const pivot_pose *first, pivot_pose *last, const uint8_t *mark,
                        packed_pose flat, int end)
{
#pragma GCC unroll 4
    for (; last != first; last--, mark += end == FROM_START ? -1 : 1) {
        const size_t own = *mark;
        if (end == FROM_GOAL)
            flat -= by_mark.move[own];
        pose_store_backwards(last, flat + by_mark.turn[end][own]);
        if (end == FROM_START)
            flat -= by_mark.move[own];
    }
}

/* The searches met in these columns, at an upright pose or else in a block. The goal's began in
 * `goal_col`. The marks follow the notes. Each row must wait for the last, so the ends take turns,
 * and the processor runs both. */
INLINE void probe_trace(probe_note *notes, const int cols[2], bool upright, int goal_col,
                        const pivot_board *board, pivot_path *path)
{
    const int start_row = (board->rows - 1) / 2, goal_row = board->rows / 2 - 1;
    const ptrdiff_t moves = path->length - 1, middle = start_row + cols[FROM_START];
    uint8_t *const from_start = (uint8_t *)(notes + start_row + 1) + 1;
    uint8_t *const from_goal = from_start + middle + 2; /* a byte lies before each */
    enum { FEW = 32 };                                  /* a fixed size needs no call */
    if (moves + 4 <= FEW)
        memset(from_start, 0, FEW);
    else
        memset(from_start, 0, moves + 4);
    from_start[middle] = from_goal[moves - middle - !upright] = upright * IS_UPRIGHT;
    probe_exit start = {cols[FROM_START], upright}, goal = {cols[FROM_GOAL], upright};
    if (start_row > goal_row)
        start = probe_trace_row(notes + start_row, from_start + start_row, start, FROM_START);
    for (ptrdiff_t row = goal_row; row >= 0; row--) {
        start = probe_trace_row(notes + row, from_start + row, start, FROM_START);
        goal = probe_trace_row(notes + row, from_goal + row - goal_col, goal, FROM_GOAL);
    }

    pivot_pose *const route = path->poses;
    probe_write(route + middle, route + moves, from_goal,
                pose_pack(board->rows, board->cols - 2, 0), FROM_GOAL);
    probe_write(route, route + middle, from_start + middle,
                pose_pack(start_row, cols[FROM_START], 0), FROM_START);
    *route = (pivot_pose){0};
}

#endif
