/* The poses of both ends on a board of up to 8x8, which is one word: a byte for each row.
 *
 * A step follows the rule of tile_step in simd/strips.h. word_apart takes three sets that are a
 * step apart, and tries the four lengths of route at which they could meet: bit i is set if the
 * ends are apart at the i-th. */
#ifndef PIVOT_SMALL_WORD_POSES_H
#define PIVOT_SMALL_WORD_POSES_H

#include "simd/ends.h"
#include "simd/patch.h"

enum { WORD_SIDE = 8 };
#define BUT_LAST_COLUMN UINT64_C(0x7f7f7f7f7f7f7f7f)

#if VECTOR_BITS >= 256
/* Each lane can shift by its own number. So flat and upright poses share their operations: they are
 * the start's two lanes, and the goal's. */
typedef uint64_t word_poses __attribute__((vector_size(32)));

INLINE word_poses word_poses_of(uint64_t start, uint64_t goal_flat, uint64_t goal_upright)
{
    return (word_poses){start, 0, goal_flat, goal_upright};
}

typedef struct {
    word_poses fits, block;
} word_terrain;

#define ALONG ((word_poses){1, WORD_SIDE, 1, WORD_SIDE})
#define ACROSS ((word_poses){WORD_SIDE, 1, WORD_SIDE, 1})

INLINE word_terrain word_terrain_of(uint64_t cells)
{
    const word_poses all = (word_poses){0} + cells;
    const word_poses fits =
        all & all >> ALONG & (word_poses){BUT_LAST_COLUMN, UINT64_MAX, BUT_LAST_COLUMN, UINT64_MAX};
    return (word_terrain){fits, fits & fits >> ACROSS & BUT_LAST_COLUMN};
}

INLINE word_poses word_fitting(const word_terrain *t, word_poses poses)
{
    return poses & t->fits;
}

INLINE word_poses word_step(const word_terrain *t, word_poses from)
{
    /* To swap whole lanes, GCC 12 would take a slower instruction. */
    typedef uint32_t halves __attribute__((vector_size(32)));
    const halves beside = (halves)(from | from >> ACROSS);
    const word_poses entered =
        t->block & (word_poses)(beside | SHUFFLE(beside, beside, 2, 3, 0, 1, 6, 7, 4, 5));
    return (t->fits & (from << ALONG | from >> ALONG)) | entered | entered << ACROSS;
}

INLINE unsigned word_apart(word_poses now, word_poses next, word_poses last)
{
    const word_poses other = SHUFFLE(next, last, 2, 3, 4, 5);
    return empty_halves((patch){{(slab)(SHUFFLE(now, next, 0, 1, 6, 7) & other)}},
                        (patch){{(slab)(SHUFFLE(next, last, 0, 1, 6, 7) & other)}});
}

INLINE bool word_end_is_same(word_poses a, word_poses b)
{
    const patch differ = {{(slab)(a ^ b)}};
    return empty_halves(differ, differ);
}
#else
typedef struct {
    both_ends flat, upright;
} word_poses;

INLINE word_poses word_poses_of(uint64_t start, uint64_t goal_flat, uint64_t goal_upright)
{
    return (word_poses){{start, goal_flat}, {0, goal_upright}};
}

typedef struct {
    word_poses fits;
    both_ends block;
} word_terrain;

INLINE word_terrain word_terrain_of(uint64_t cells)
{
    const both_ends all = {cells, cells}, flat = all & all >> 1 & BUT_LAST_COLUMN;
    return (word_terrain){{flat, all & all >> WORD_SIDE}, flat & flat >> WORD_SIDE};
}

INLINE word_poses word_fitting(const word_terrain *t, word_poses poses)
{
    return (word_poses){poses.flat & t->fits.flat, poses.upright & t->fits.upright};
}

INLINE word_poses word_step(const word_terrain *t, word_poses from)
{
    const both_ends flat = from.flat, upright = from.upright;
    const both_ends entered = t->block & (flat | upright | upright >> 1 | flat >> WORD_SIDE);
    return (word_poses){(t->fits.flat & (flat << 1 | flat >> 1)) | entered | entered << WORD_SIDE,
                        (t->fits.upright & (upright << WORD_SIDE | upright >> WORD_SIDE)) |
                            entered | entered << 1};
}

/* Bit 0 is set if the start in `a` shares no pose with the goal in `b`, and bit 1 if that in `b`
 * shares none. */
INLINE unsigned word_apart_in(word_poses a, word_poses b)
{
    return empty_ends((SHUFFLE(a.flat, b.flat, 0, 2) & b.flat[FROM_GOAL]) |
                      (SHUFFLE(a.upright, b.upright, 0, 2) & b.upright[FROM_GOAL]));
}

INLINE unsigned word_apart(word_poses now, word_poses next, word_poses last)
{
    return word_apart_in(now, next) | word_apart_in(next, last) << 2;
}

INLINE bool word_end_is_same(word_poses a, word_poses b)
{
    return empty_ends((a.flat ^ b.flat) | (a.upright ^ b.upright));
}
#endif

#endif
