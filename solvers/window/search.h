/* The rounds of `window`, from both ends. vector/window.c has the idea and the invariant.
 *
 * One queue holds the tiles of both frontiers: the start's round 0, the goal's round 0, the start's
 * round 1, and so on. A tile is complete before the other side's round begins, so any two that are
 * next to each other can run together, and nothing need happen between rounds. */
#ifndef PIVOT_WINDOW_SEARCH_H
#define PIVOT_WINDOW_SEARCH_H

#include "simd/batch.h"
#include "window/trace.h"

enum { ROUND_BITS = OF_GOAL_SIDE | IN_SECOND_GRID }; /* the same in all the tiles of a round */

/* No tile is in the queue twice, so it never holds more than this. */
INLINE size_t most_tiles(sheet_shape shape)
{
    return (LABEL_SETS - TILE_SETS) * sheet_length(shape) / TILE_SIDE;
}

/* The uint16_t that start out as zero. The queue follows them. */
INLINE size_t cleared_length(sheet_shape shape, bool want_path)
{
    return (want_path ? ALL_SETS : LABEL_SETS) * arena_pitch(shape);
}

INLINE size_t windows_workspace_size(int rows, int cols, bool want_path)
{
    const sheet_shape shape = sheet_shape_of(rows, cols);
    return cleared_length(shape, want_path) * sizeof(uint16_t) +
           (2 * most_tiles(shape) + 16) * sizeof(tile_id);
}

/* The result, once the window of the first of these tiles has touched the other side. The rest of
 * its round is run a layer at a time, to find the earliest touch. */
static __attribute__((noinline)) int first_touch(const arena *memory, const tile_id *tiles,
                                                 const tile_id *end, size_t round, pivot_path *path)
{
    const arena a = *memory;
    int least = DEPTH + 1;
    tile_id best = *tiles;
    pose_patch shared = {0};
    for (const tile_id *tile = tiles; tile < end && !((*tile ^ *tiles) & ROUND_BITS); tile++) {
        if (path)
            label_tile(a, *tile, round);
        const terrain ground = terrain_of(sheet_read(a.memory, window_of(a, *tile)));
        const pose_patch theirs = sheet_read(kind_of(a, *tile)->other, window_of(a, *tile));
        pose_patch reached = frontier_read(a, *tile);
        for (int layer = 1; layer < least; layer++) {
            reached = patch_step(&ground, reached);
            if (poses_meet(reached, theirs)) {
                least = layer;
                best = *tile;
                shared = poses_in_both(reached, theirs);
            }
        }
    }
    const int moves[2] = {best & OF_GOAL_SIDE ? DEPTH : least, best & OF_GOAL_SIDE ? least : 0};
    const int total = 2 * DEPTH * round + moves[START_SIDE] + moves[GOAL_SIDE];
    if (path && !path_claim(path, total))
        return PIVOT_ERROR_PATH;
    if (path)
        trace(a, pose_at(corner_of(a, best), any_pose(shared)), round, moves, path);
    return total;
}

/* What a batch of windows reaches in DEPTH moves, and in one less. */
typedef struct {
    pose_batch reached, inner;
} batch_reach;

INLINE batch_reach run_windows(arena a, tile_id first, tile_id last)
{
    const pose_patch walls[2] = {sheet_read(a.memory, window_of(a, first)),
                                 sheet_read(a.memory, window_of(a, last))};
    const pose_batch fits = {batch_of(walls[0].flat, walls[1].flat),
                             batch_of(walls[0].upright, walls[1].upright)};
    const slab packed = slab_of(tile_load(tile_rows(a, first)), tile_load(tile_rows(a, last)));
    const pose_batch frontier = {batch_around(packed << DEPTH & 0xff << DEPTH),
                                 batch_around(packed >> DEPTH & 0xff << DEPTH)};

    /* A move can be undone, so the poses after n moves include those after n - 2. */
    _Static_assert(DEPTH == 4, "the layers are written out");
    const pose_batch two = batch_neighbours(fits, batch_neighbours(fits, frontier));
    const pose_batch inner = batch_union(two, batch_neighbours(fits, two));
    return (batch_reach){batch_neighbours(fits, inner), inner};
}

INLINE pose_patch poses_of(pose_batch poses, int index)
{
    return (pose_patch){batch_patch(poses.flat, index), batch_patch(poses.upright, index)};
}

/* Makes a pose part of a side's round 0, if it fits. Returns the new end of the queue. */
INLINE tile_id *begin_at(arena a, sheet_shape shape, int side, pivot_pose pose, tile_id *end)
{
    const ptrdiff_t index = sheet_index(shape, pose.row, pose.col, pose.vertical);
    if (!(a.memory[index] >> pose.col % PATCH_SIDE & 1))
        return end;
    const tile_spot spot = spot_of(a, side, 0, pose.row, pose.col);
    kind_of(a, spot.tile)->seen[index] |= 1 << pose.col % PATCH_SIDE;
    tile_rows(a, spot.tile)[spot.row] |= 1 << (spot.col + pose.vertical * TILE_SIDE);
    *end = spot.tile;
    return end + (side == START_SIDE || end[-1] != spot.tile);
}

/* Each side has a tile in the queue between any two rounds of the other, until it has seen all. */
INLINE bool a_side_is_done(const tile_id *head, const tile_id *tail)
{
    return tail - head < 2 || ((head[0] ^ head[1]) & ROUND_BITS) == IN_SECOND_GRID;
}

/* Whether a tile is of the round before or after this one: 0 or 1. */
INLINE size_t in_other_grid(tile_id tile, size_t round)
{
    return (round ^ tile / IN_SECOND_GRID) & 1;
}

INLINE int windows_search(const pivot_board *board, uint16_t *memory, pivot_path *path)
{
    const int rows = board->rows, cols = board->cols;
    const sheet_shape shape = sheet_shape_of(rows, cols);
    memset(memory, 0, cleared_length(shape, path) * sizeof *memory);
    sheet_of_fitting_poses(memory, shape, board);
    tile_kind kinds[KINDS];
    const arena a = arena_in(memory, shape, kinds), copy = a; /* `a` stays in registers */

    tile_id *const queue = (tile_id *)(memory + cleared_length(shape, path));
    tile_id *head = queue, *tail = begin_at(a, shape, START_SIDE, (pivot_pose){0}, queue);
    tail = begin_at(a, shape, GOAL_SIDE, (pivot_pose){rows - 1, cols - 2, false}, tail);
    tail = begin_at(a, shape, GOAL_SIDE, (pivot_pose){rows - 2, cols - 1, true}, tail);

    const size_t first_near = (rows + cols - 4) / (2 * DEPTH); /* no earlier round can touch */
    for (size_t round = 0; !a_side_is_done(head, tail);) {
        const tile_id tiles[2] = {head[0], head[BATCH - 1]};
        const batch_reach ran = run_windows(a, tiles[0], tiles[1]);
        round += in_other_grid(tiles[1], round);
#pragma GCC unroll 2
        for (int i = 0; i < BATCH; i++, head++) {
            const tile_kind *kind = kind_of(a, tiles[i]);
            const place at = window_of(a, tiles[i]);
            const pose_patch reached = poses_of(ran.reached, i);
            const size_t own_round = round - in_other_grid(tiles[i], round);
            if (round >= first_near &&
                __builtin_expect(sheet_meets(kind->other, at, reached), false))
                return first_touch(&copy, head, tail, own_round, path);
            if (path)
                label_tile(a, tiles[i], own_round);
            const pose_patch old = sheet_add(kind->seen, at, reached);
            const pose_patch last_layer = poses_without(reached, poses_of(ran.inner, i));
            tail = frontier_advance(a, tiles[i], poses_without(last_layer, old), tail);
        }
        if (__builtin_expect(head >= queue + most_tiles(shape), false)) {
            memmove(queue, head, (tail - head) * sizeof *head);
            tail -= head - queue;
            head = queue;
        }
    }
    return PIVOT_NO_ROUTE;
}

#endif
