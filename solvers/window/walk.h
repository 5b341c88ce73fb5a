/* A route inside one patch, from its breadth-first layers, with no branch on a wall. */
#ifndef PIVOT_WINDOW_WALK_H
#define PIVOT_WINDOW_WALK_H

#include "common/bits.h"
#include "simd/patch.h"

#include <pivot/solver.h>

/* A pose is known by its row * PATCH_SIDE + column, plus this if it is upright. */
enum { UPRIGHT_BIT = PATCH_SIDE * PATCH_SIDE };

/* In memory the patches follow one another: the blocks, and then each layer's flat and upright
 * poses. An empty gap lies before and after each. Lengths are in uint16_t. */
enum {
    GAP = PATCH_SIDE,
    TO_UPRIGHT = PATCH_SIDE + GAP,
    LAYER_ROWS = 2 * TO_UPRIGHT,
    FIRST_LAYER = GAP + PATCH_SIDE + GAP,
};
#define LAYERS_LENGTH(count) (FIRST_LAYER + (count)*LAYER_ROWS)

/* Each layer's gaps must be cleared once, however often the memory is used. */
INLINE void layers_clear_gaps(uint16_t *layers, int moves)
{
    uint16_t *rows = layers + FIRST_LAYER + moves * LAYER_ROWS;
    if (moves == 0) {
        patch_store(layers, (patch){0});
        patch_store(rows - GAP, (patch){0});
    }
    patch_store(rows + PATCH_SIDE, (patch){0});
    patch_store(rows + TO_UPRIGHT + PATCH_SIDE, (patch){0});
}

INLINE void layers_begin(uint16_t *layers, const terrain *ground)
{
    patch_store(layers + GAP, ground->block);
}

/* Stores the poses within this many moves of where the search began. */
INLINE void layers_add(uint16_t *layers, int moves, pose_patch poses)
{
    uint16_t *rows = layers + FIRST_LAYER + moves * LAYER_ROWS;
    patch_store(rows, poses.flat);
    patch_store(rows + TO_UPRIGHT, poses.upright);
}

/* There must be one. */
INLINE unsigned any_pose(pose_patch poses)
{
    uint16_t rows[2 * PATCH_SIDE];
    patch_store(rows, poses.flat);
    patch_store(rows + PATCH_SIDE, poses.upright);
    const unsigned halves = ~empty_halves(poses.flat, poses.upright), first = __builtin_ctz(halves);
    const unsigned half = (first & 1) * 2 + first / 2;
    const unsigned word = 2 * half + !word_at(rows + 8 * half);
    return 64 * word + __builtin_ctzll(word_at(rows + 4 * word));
}

/* A pose of a patch, on the board. */
INLINE pivot_pose pose_at(pivot_pose corner, unsigned pose)
{
    return (pivot_pose){corner.row + pose / PATCH_SIDE % PATCH_SIDE, corner.col + pose % PATCH_SIDE,
                        pose / UPRIGHT_BIT};
}

/* A pose of a layer that is one move from this one. There must be one. */
INLINE size_t neighbour_in(const uint16_t *layer, const uint16_t *blocks, size_t pose)
{
    /* The 3x3 anchors around the pose, as 16 bits for each row. */
#define AT(row, col) (UINT64_C(1) << (PATCH_SIDE * (1 + (row)) + 1 + (col)))
    static const struct {
        uint64_t blocks[2], flat_slides[2], upright_slides[2];
    } of = {.blocks = {AT(0, 0) | AT(-1, 0), AT(0, 0) | AT(0, -1)},
            .flat_slides = {AT(0, -1) | AT(0, 1), 0},
            .upright_slides = {0, AT(-1, 0) | AT(1, 0)}};
#undef AT
    const size_t is_upright = pose / UPRIGHT_BIT, corner = pose % UPRIGHT_BIT + PATCH_SIDE - 1;
    const uint64_t own = bits_from(blocks - 2, corner) & of.blocks[is_upright];
    const uint64_t flat =
        bits_from(layer - 2, corner) & (own | own << PATCH_SIDE | of.flat_slides[is_upright]);
    const uint64_t upright = bits_from(layer + TO_UPRIGHT - 2, corner) &
                             (own | own << 1 | of.upright_slides[is_upright]);

    const size_t found = __builtin_ctzll(flat | upright << 8);
    return corner - 2 * PATCH_SIDE + found + (found & 8) * (UPRIGHT_BIT / 8 - 1);
}

/* A walk through the layers, back to where their search began. */
typedef struct {
    const uint16_t *layers;
    pivot_pose corner; /* of the patch */
    size_t pose;
    int moves;       /* from there to the pose */
    pivot_pose *end; /* the place in the route for the last pose of the walk */
} walk;

/* Writes the poses that follow the first, towards the start for walks[0] and towards the goal for
 * walks[1]. Each step must wait for the last, so they take turns, and the processor runs both. */
INLINE void walk_both_ways(walk walks[2])
{
    const int most = walks[0].moves > walks[1].moves ? walks[0].moves : walks[1].moves;
#pragma GCC unroll 4
    for (ptrdiff_t layer = most - 1; layer >= 0; layer--)
#pragma GCC unroll 2
        for (int side = 0; side < 2; side++) {
            walk *w = &walks[side];
            if (layer >= w->moves)
                continue;
            w->pose = neighbour_in(w->layers + FIRST_LAYER + layer * LAYER_ROWS, w->layers + GAP,
                                   w->pose);
            w->end[side ? -layer : layer] = pose_at(w->corner, w->pose);
        }
}

#endif
