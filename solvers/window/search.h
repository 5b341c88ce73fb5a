/* The search of `window`, from both ends. vector/window.c has the idea and the invariant. */
#ifndef PIVOT_WINDOW_SEARCH_H
#define PIVOT_WINDOW_SEARCH_H

#include "window/catch_up.h"

/* No tile is in the queue twice, so it never holds more than this. */
INLINE size_t most_tiles(sheet_shape shape)
{
    return (LABEL_SETS - TILE_SETS) * sheet_length(shape) / TILE_SIDE;
}

/* The uint16_t that start out as zero. The last set of tiles begins a strip late, and windows
 * overhang it by another. The queue follows them. */
INLINE size_t cleared_length(sheet_shape shape, bool want_path)
{
    return (want_path ? ALL_SETS : LABEL_SETS) * arena_pitch(shape) + 4 * shape.height;
}

INLINE size_t windows_workspace_size(int rows, int cols, bool want_path)
{
    const sheet_shape shape = sheet_shape_of(rows, cols);
    return cleared_length(shape, want_path) * sizeof(uint16_t) +
           (2 * most_tiles(shape) + 16) * sizeof(tile_id);
}

/* Makes a pose part of a side's round 0, if it fits. Returns the new end of the queue. */
INLINE tile_id *begin_at(arena a, int side, pivot_pose pose, tile_id *end)
{
    if (!has_near(a, FITS_SHEET, pose, 0, 0))
        return end;
    mark_seen(a, side, pose);
    *end = frontier_add(a, side, 0, pose);
    return end + (side == START_SIDE || end[-1] != *end);
}

/* Each side has a tile in the queue between any two rounds of the other, until it has seen all. Two
 * tiles that run together can hide that, but then catch_up finds it, or the other side ends too. */
INLINE bool a_side_is_done(const tile_id *head, const tile_id *tail)
{
    return tail - head < 2 || ((head[0] ^ head[1]) & ROUND_BITS) == IN_SECOND_GRID;
}

/* No earlier round can touch the other side, since no route is shorter than rows + cols - 3. */
INLINE size_t first_near_round(const pivot_board *board, size_t lead)
{
    const size_t apart = board->rows + board->cols - 4;
    return apart > DEPTH * lead ? (apart - DEPTH * lead) / (2 * DEPTH) : 0;
}

/* How many more tiles the goal may run than the start: about the time that `bfs` needs to begin. */
INLINE ptrdiff_t goal_allowance(const pivot_board *board)
{
    enum { LEAST = 8, CELLS_PER_TILE = 256 };
    return LEAST + board->rows * board->cols / CELLS_PER_TILE;
}

/* The credit for a tile. With equal values, chance alone would soon make the goal wait. */
enum { START_EARNS = 5, GOAL_SPENDS = 4 };

/* The round in which it first looks for a rail. Most boards have none, so the looks grow rarer. */
enum { FIRST_LOOK = 12 };

INLINE int windows_search(const pivot_board *board, uint16_t *memory, pivot_path *path)
{
    const int rows = board->rows, cols = board->cols;
    const sheet_shape shape = sheet_shape_of(rows, cols);
    memset(memory, 0, cleared_length(shape, path) * sizeof *memory);
    sheet_of_fitting_poses(memory, shape, board);
    tile_kind kinds[KINDS];
    const arena a = arena_in(memory, shape, kinds), copy = a; /* `a` stays in registers */

    tile_id *const first = (tile_id *)(memory + cleared_length(shape, path));
    tile_queue q = {first, first, first, first + most_tiles(shape), 0, 0};
    q.tail = begin_at(a, START_SIDE, (pivot_pose){0}, q.tail);
    q.tail = begin_at(a, GOAL_SIDE, (pivot_pose){rows - 1, cols - 2, false}, q.tail);
    q.tail = begin_at(a, GOAL_SIDE, (pivot_pose){rows - 2, cols - 1, true}, q.tail);

    size_t first_near = first_near_round(board, 0), next_look = FIRST_LOOK;
    ptrdiff_t credit = GOAL_SPENDS * goal_allowance(board);
    for (; !a_side_is_done(q.head, q.tail); make_room(&q)) {
        if (__builtin_expect(credit < 0, false)) {
            tile_queue later = q; /* `q` stays in registers too */
            const int result = catch_up(&copy, &later, goal_allowance(board) / 2, path);
            if (result != GAVE_UP)
                return result;
            q = later;
            first_near = first_near_round(board, q.lead);
            credit = GOAL_SPENDS * goal_allowance(board) / 2;
            continue;
        }
        if (__builtin_expect(q.round >= next_look, false)) {
            tile_queue later = q;
            follow_rail(&copy, &later, path);
            first_near = first_near_round(board, q.lead = later.lead);
            next_look *= 2;
        }
        const tile_id tiles[2] = {q.head[0], q.head[BATCH - 1]};
        const batch_reach ran = run_windows(a, tiles[0], tiles[1]);
        q.round += in_other_grid(tiles[1], q.round);
#pragma GCC unroll 2
        for (int i = 0; i < BATCH; i++, q.head++) {
            const size_t own_round = q.round - in_other_grid(tiles[i], q.round);
            if (q.round >= first_near && __builtin_expect(touches(a, tiles[i], &ran, i), false)) {
                q.round = own_round;
                return first_touch(&copy, q, path);
            }
            if (path)
                label_tile(a, tiles[i], own_round);
            q.tail = advance(a, tiles[i], &ran, i, q.tail);
            credit += tiles[i] & OF_GOAL_SIDE ? -GOAL_SPENDS : START_EARNS;
        }
    }
    return PIVOT_NO_ROUTE;
}

#endif
