/* Rounds for the start alone, when the goal has done much more of the work.
 *
 * If the start lies in a narrow passage, `bfs` has little to do, however wide the goal's side is.
 */
#ifndef PIVOT_WINDOW_CATCH_UP_H
#define PIVOT_WINDOW_CATCH_UP_H

#include "window/rail.h"

/* Runs what is left of the head's round. False if it stops at a tile that touches the other side.
 */
static __attribute__((noinline)) SPARING_REGISTERS bool run_round(const arena *memory,
                                                                  tile_queue *queue, bool want_path)
{
    const arena a = *memory;
    tile_queue q = *queue;
    for (ptrdiff_t left = first_round_size(&q); left > 0; make_room(&q)) {
        const tile_id tiles[2] = {q.head[0], q.head[left >= BATCH ? BATCH - 1 : 0]};
        const batch_reach ran = run_windows(a, tiles[0], tiles[1]);
#pragma GCC unroll 2
        for (int i = 0; i < BATCH; i++, left--, q.head++) {
            if (left == 0)
                break;
            if (touches(a, tiles[i], &ran, i)) {
                *queue = q;
                return false;
            }
            if (want_path)
                label_tile(a, tiles[i], first_round(&q));
            q.tail = advance(a, tiles[i], &ran, i, q.tail);
        }
    }
    *queue = q;
    return true;
}

INLINE bool is_next(const tile_queue *q, int side)
{
    return q->head < q->tail && (*q->head & OF_GOAL_SIDE) == (side == GOAL_SIDE ? OF_GOAL_SIDE : 0);
}

enum { NARROW_FRONTIER = 2 }; /* tiles. On so few poses a window alone takes longer than `bfs` */

/* The goal misses its turns while the start runs so many `tiles`. A narrow frontier does not count,
 * unless the goal's is no larger. The turns are a multiple of LABEL_ROUNDS, so that the sides use
 * the same grid and labels again. Returns the result of the search, or GAVE_UP if it is to go on.
 * The queue must not be empty. */
static __attribute__((noinline)) int catch_up(const arena *a, tile_queue *q, ptrdiff_t tiles,
                                              pivot_path *path)
{
    q->round += in_other_grid(*q->head, q->round);
    if (is_next(q, GOAL_SIDE)) {
        if (!run_round(a, q, path))
            return first_touch(a, *q, path);
        q->round++;
    }
    for (ptrdiff_t waiting = 0; is_next(q, START_SIDE);) {
        if (!run_round(a, q, path))
            return first_touch(a, *q, path);
        if (!is_next(q, GOAL_SIDE))
            break;
        waiting = waiting ? waiting : first_round_size(q);
        memcpy(q->tail, q->head, waiting * sizeof *q->head);
        q->head += waiting;
        q->tail += waiting;
        make_room(q);
        const ptrdiff_t frontier = q->tail - q->head - waiting;
        if (frontier >= waiting || frontier > NARROW_FRONTIER)
            tiles -= frontier;
        if (++q->lead % LABEL_ROUNDS != 0)
            continue;
        if (tiles <= 0)
            return GAVE_UP;
        follow_rail(a, q, path);
    }
    return PIVOT_NO_ROUTE;
}

#endif
