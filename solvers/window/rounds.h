/* The queue of tiles, and what is done with the tiles at its head.
 *
 * One queue holds both frontiers: the start's round 0, the goal's round 0, the start's round 1, and
 * so on. A tile is complete before the other side's round begins, so any two that are next to each
 * other can run together, and nothing need happen between rounds. */
#ifndef PIVOT_WINDOW_ROUNDS_H
#define PIVOT_WINDOW_ROUNDS_H

#include "simd/batch.h"
#include "window/trace.h"

enum { ROUND_BITS = OF_GOAL_SIDE | IN_SECOND_GRID }; /* the same in all the tiles of a round */

typedef struct {
    tile_id *head, *tail;
    tile_id *first, *middle; /* of its memory */
    size_t round;            /* the goal's */
    size_t lead;             /* how many more rounds the start has had: see window/catch_up.h */
} tile_queue;

INLINE void make_room(tile_queue *q)
{
    if (__builtin_expect(q->head >= q->middle, false)) {
        memmove(q->first, q->head, (q->tail - q->head) * sizeof *q->head);
        q->tail -= q->head - q->first;
        q->head = q->first;
    }
}

/* The tiles from the head on that are of its round. The queue must not be empty. */
INLINE ptrdiff_t first_round_size(const tile_queue *q)
{
    ptrdiff_t size = 1;
    while (q->head + size < q->tail && !((q->head[size] ^ *q->head) & ROUND_BITS))
        size++;
    return size;
}

/* The round of the head's own side. */
INLINE size_t first_round(const tile_queue *q)
{
    return *q->head & OF_GOAL_SIDE ? q->round : q->round + q->lead;
}

/* Whether a tile is of the round before or after this one: 0 or 1. */
INLINE size_t in_other_grid(tile_id tile, size_t round)
{
    return (round ^ tile / IN_SECOND_GRID) & 1;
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

/* Adds what a tile's window reached to its side. Returns the new end of the queue. */
INLINE tile_id *advance(arena a, tile_id tile, const batch_reach *ran, int index, tile_id *tail)
{
    const pose_patch reached = poses_of(ran->reached, index);
    const pose_patch old = sheet_add(kind_of(a, tile)->seen, window_of(a, tile), reached);
    const pose_patch last_layer = poses_without(reached, poses_of(ran->inner, index));
    return frontier_advance(a, tile, poses_without(last_layer, old), tail);
}

INLINE bool touches(arena a, tile_id tile, const batch_reach *ran, int index)
{
    return sheet_meets(kind_of(a, tile)->other, window_of(a, tile), poses_of(ran->reached, index));
}

/* The result, once the window of the head has touched the other side. The rest of
 * its round is run a layer at a time, to find the earliest touch. */
static __attribute__((noinline)) int first_touch(const arena *memory, tile_queue q,
                                                 pivot_path *path)
{
    const arena a = *memory;
    int least = DEPTH + 1;
    tile_id best = *q.head;
    pose_patch shared = {0};
    for (const tile_id *tile = q.head, *end = tile + first_round_size(&q); tile < end; tile++) {
        if (path)
            label_tile(a, *tile, first_round(&q));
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
    const int total = DEPTH * (2 * q.round + q.lead) + moves[START_SIDE] + moves[GOAL_SIDE];
    if (path && !path_claim(path, total))
        return PIVOT_ERROR_PATH;
    if (path)
        trace(a, pose_at(corner_of(a, best), any_pose(shared)), q.round, q.lead, moves, path);
    return total;
}

#endif
