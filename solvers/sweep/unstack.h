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

INLINE const uint64_t *layer_word(kept_layer layer, ptrdiff_t row, ptrdiff_t col)
{
    return layer.words + (row - layer.first_row) * layer.pitch + (col >> 6) * KEPT_WORD;
}

/* Writes the route from `pose`, which is `distance` from the start, back along free moves for as
 * long as there are any, with no branch on which. Returns the distance at which it ends.
 *
 * The row before the first is empty. Column -1 is the last bit of the row above, where only an
 * upright pose fits. */
INLINE int unstack_free_moves(kept_layer layer, pivot_pose pose, int distance, pivot_pose *route)
{
    enum { ROWS_AHEAD = 4 }; /* the passes are too large for the nearest cache */
    const uint64_t *word = layer_word(layer, pose.row, pose.col);
    unsigned bit = pose.col % 64;
    uint64_t upright = pose.vertical;
    packed_pose flat = pose_pack(pose.row, pose.col, 0);
    for (pivot_pose *to = route + distance;; to--) {
        /* Each step waits for the last, so the rare change of word is left to a branch. */
        const uint64_t *const above = word - layer.pitch, *left = word;
        if (__builtin_expect(bit == 0, false))
            left -= KEPT_WORD;
        __builtin_prefetch(above - ROWS_AHEAD * layer.pitch + KEPT_UPRIGHT);
        const unsigned left_bit = (bit - 1) % 64;
        /* A block of the layer may have been entered at a charge, so test its poses too. */
        const uint64_t down = (above[KEPT_UPRIGHT] & (above[KEPT_BLOCK] | -upright)) |
                              (above[KEPT_FLAT] & above[KEPT_BLOCK] & (upright - 1));
        const uint64_t right = select_by(
            upright, left[KEPT_BLOCK] & (left[KEPT_UPRIGHT] | left[KEPT_FLAT]), left[KEPT_FLAT]);
        const uint64_t up = down >> bit & 1;
        if (__builtin_expect(!(up | (right >> left_bit & 1)), false)) {
            *to = pose_unpack(flat + upright * TURNED);
            return to - route;
        }
        pose_store_backwards(to, flat + upright * TURNED);
        upright = select_by(up, above[KEPT_UPRIGHT] >> bit, ~left[KEPT_FLAT] >> left_bit) & 1;
        word = left + (-up & (above - left));
        bit = (left_bit + up) % 64;
        flat -= select_by(up, ONE_ROW, ONE_COL);
    }
}

/* Whether a pose that is one move before `to` has just this cost. It cannot have less. */
INLINE bool comes_before(const stack *s, int words, const kept_pass *passes, pivot_pose pose,
                         int cost, pivot_pose to)
{
    if ((pose.row | pose.col | cost) < 0 || pose.col >= 64 * words)
        return false;
    const kept_layer layer = layer_of(passes, words, cost);
    if (pose.row < layer.first_row || pose.row >= layer.end_row ||
        !(layer_word(layer, pose.row, pose.col)[pose.vertical * KEPT_UPRIGHT] >> pose.col % 64 & 1))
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
