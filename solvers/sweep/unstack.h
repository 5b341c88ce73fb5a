/* The route from the passes of sweep/stack.h, all of which were copied.
 *
 * Layer k holds the poses of cost k or less. So from a pose of cost k, any pose of layer k that is
 * a free move before it lies on a shortest route. Where there is none, the last move was charged.
 * Either way the pose before is new in its own layer, so it is among the rows of that pass. */
#ifndef PIVOT_SWEEP_UNSTACK_H
#define PIVOT_SWEEP_UNSTACK_H

#include "common/bits.h"
#include "common/route.h"
#include "sweep/stack.h"

/* A copy of the steps from `first` to before `end`, which follows an empty step. */
typedef struct {
    const stack_word *steps;
    int first, end;
} kept_pass;

/* A layer, as words: each row has a stack_word for each 64 columns, of which it owns one lane. */
typedef struct {
    const uint64_t *words;
    ptrdiff_t pitch;
    int first_row, end_row;
} kept_layer;

enum {
    KEPT_FLAT = 0,
    KEPT_UPRIGHT = STACK_LAYERS,
    KEPT_BLOCK = 2 * STACK_LAYERS,
    KEPT_WORD = sizeof(stack_word) / sizeof(uint64_t),
};

INLINE kept_layer layer_of(const kept_pass *passes, int words, unsigned layer)
{
    const kept_pass pass = passes[layer / STACK_LAYERS];
    const int lag = layer % STACK_LAYERS;
    return (kept_layer){(const uint64_t *)pass.steps + STACK_LAYERS - 1 - lag,
                        (ptrdiff_t)words * KEPT_WORD, pass.first - lag, pass.end - lag};
}

/* The row before the first is empty. Column -1 is the last bit of the row above, where only an
 * upright pose fits. */
INLINE uint64_t layer_has(kept_layer layer, int kind, ptrdiff_t row, ptrdiff_t col)
{
    return layer.words[(row - layer.first_row) * layer.pitch + (col >> 6) * KEPT_WORD + kind] >>
               (col & 63) &
           1;
}

/* Writes the route from `pose`, which is `distance` from the start, back along free moves for as
 * long as there are any, with no branch on which. Returns the distance at which it ends. */
INLINE int unstack_free_moves(kept_layer layer, pivot_pose pose, int distance, pivot_pose *route)
{
    ptrdiff_t row = pose.row, col = pose.col;
    uint64_t upright = pose.vertical;
    for (;; distance--) {
        const uint64_t upright_above = layer_has(layer, KEPT_UPRIGHT, row - 1, col);
        const uint64_t flat_left = layer_has(layer, KEPT_FLAT, row, col - 1);
        /* A block of the layer may have been entered at a charge, so test its poses too. */
        const uint64_t block_above = layer_has(layer, KEPT_BLOCK, row - 1, col) &
                                     (upright_above | layer_has(layer, KEPT_FLAT, row - 1, col));
        const uint64_t block_left = layer_has(layer, KEPT_BLOCK, row, col - 1) &
                                    (flat_left | layer_has(layer, KEPT_UPRIGHT, row, col - 1));
        const uint64_t up = select_by(upright, upright_above, block_above);
        if (__builtin_expect(!(up | select_by(upright, block_left, flat_left)), false))
            break;
        pose_store_backwards(route + distance, pose_pack(row, col, upright));
        upright = select_by(up, upright_above, flat_left ^ 1);
        row -= up;
        col += up - 1;
    }
    route[distance] = (pivot_pose){row, col, upright};
    return distance;
}

/* Whether a pose that is one move before `to` has just this cost. It cannot have less. */
INLINE bool comes_before(const stack *s, int words, const kept_pass *passes, pivot_pose pose,
                         int cost, pivot_pose to)
{
    if ((pose.row | pose.col | cost) < 0 || pose.col >= 64 * words)
        return false;
    const kept_layer layer = layer_of(passes, words, cost);
    if (pose.row < layer.first_row || pose.row >= layer.end_row ||
        !layer_has(layer, pose.vertical * KEPT_UPRIGHT, pose.row, pose.col))
        return false;

    /* Both poses fit, which is all that a slide needs. A turn needs their block too. */
    const int row = pose.row < to.row ? pose.row : to.row;
    const int col = pose.col < to.col ? pose.col : to.col;
    return pose.vertical == to.vertical ||
           *stack_fits_at(s, FITS_BLOCK, col / 64, row) >> col % 64 & 1;
}

/* Writes the route from a search's origin to a pose at this distance, as that search sees it. */
static __attribute__((noinline)) void unstack(const stack *s, const kept_pass *passes,
                                              pivot_pose pose, int distance, pivot_pose *route)
{
    const int words = s->board->words;
    for (;;) {
        const int cost = distance + s->origin - pose.row - pose.col;
        distance = unstack_free_moves(layer_of(passes, words, cost), pose, distance, route);
        if (distance == 0)
            return;
        const pivot_pose to = route[distance--];
        const move *m = move_table + to.vertical * MOVES_PER_POSE;
        do
            pose = pose_after(to, *m++);
        while (
            !comes_before(s, words, passes, pose, distance + s->origin - pose.row - pose.col, to));
    }
}

#endif
