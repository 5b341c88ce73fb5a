/* A batch: as many patches as a slab has halves, laid out to run breadth-first layers on them all.
 *
 * The top eight rows of every patch are in one slab, and the bottom eight in another. Moving by a
 * row then stays inside the 128-bit halves of a vector, which on x86 is much the cheaper way. */
#ifndef PIVOT_SIMD_BATCH_H
#define PIVOT_SIMD_BATCH_H

#include "simd/patch.h"

enum { BATCH = SLAB_ROWS / 8 };

enum { TOP, BOTTOM };

typedef struct {
    slab half[2];
} batch;

typedef struct {
    batch flat, upright;
} pose_batch;

/* In each half: the rows of a followed by those of b, from row i on. */
#if SLAB_ROWS == 8
#define HALF_SLICE(a, b, i) SLAB_SLICE(a, b, i)
#elif defined(__AVX2__)
#define HALF_SLICE(a, b, i) (slab) _mm256_alignr_epi8((__m256i)(b), (__m256i)(a), 2 * (i))
#else
#define HALF_ROW(i, half) ((i) + (i) / 8 * 8 + 8 * (half))
#define FOUR_ROWS(i, h) \
    HALF_ROW(i, h), HALF_ROW((i) + 1, h), HALF_ROW((i) + 2, h), HALF_ROW((i) + 3, h)
#define HALF_SLICE(a, b, i) \
    SHUFFLE(a, b, FOUR_ROWS(i, 0), FOUR_ROWS((i) + 4, 0), FOUR_ROWS(i, 1), FOUR_ROWS((i) + 4, 1))
#endif

#if SLAB_ROWS == 16
/* The first halves of a and b, or the second ones. */
INLINE slab same_halves(slab a, slab b, int half)
{
    typedef uint64_t words __attribute__((vector_size(32)));
    return half ? (slab)SHUFFLE((words)a, (words)b, 2, 3, 6, 7)
                : (slab)SHUFFLE((words)a, (words)b, 0, 1, 4, 5);
}
#endif

/* Where a batch is one patch, `first` and `last` are the same. */
INLINE batch batch_of(patch first, patch last)
{
#if SLAB_ROWS == 16
    return (batch){{same_halves(first.slabs[0], last.slabs[0], 0),
                    same_halves(first.slabs[0], last.slabs[0], 1)}};
#else
    return (batch){{first.slabs[0], last.slabs[1]}};
#endif
}

INLINE patch batch_patch(batch b, int index)
{
#if SLAB_ROWS == 16
    return (patch){{same_halves(b.half[TOP], b.half[BOTTOM], index)}};
#else
    (void)index;
    return (patch){{b.half[TOP], b.half[BOTTOM]}};
#endif
}

/* Eight rows of each patch, which become its rows 4 to 11. The others are empty. */
INLINE batch batch_around(slab middle)
{
    const slab none = {0};
    return (batch){{HALF_SLICE(none, middle, 4), HALF_SLICE(middle, none, 4)}};
}

INLINE slab slab_of(half_patch first, half_patch last)
{
    return patch_of_halves(first, last).slabs[0];
}

/* One slab of a batch, TOP or BOTTOM, after a move by one row. */
INLINE slab slab_up(batch b, int half)
{
    return half == TOP ? HALF_SLICE(b.half[TOP], b.half[BOTTOM], 1)
                       : HALF_SLICE(b.half[BOTTOM], (slab){0}, 1);
}

INLINE slab slab_down(batch b, int half)
{
    return half == TOP ? HALF_SLICE((slab){0}, b.half[TOP], 7)
                       : HALF_SLICE(b.half[TOP], b.half[BOTTOM], 7);
}

/* The poses that are one move from any of these, by the rule of patch_step. Unlike that, it may
 * leave out the poses themselves, which saves some work. */
INLINE pose_batch batch_neighbours(pose_batch fits, pose_batch from)
{
    batch entered;
    pose_batch to;
#pragma GCC unroll 2
    for (int h = TOP; h <= BOTTOM; h++) {
        const slab flat = from.flat.half[h], upright = from.upright.half[h];
        const slab blocks = fits.flat.half[h] & slab_up(fits.flat, h);
        entered.half[h] = blocks & (flat | upright | upright >> 1 | slab_up(from.flat, h));
        const slab slid_flat = fits.flat.half[h] & (flat >> 1 | (flat + flat));
        to.flat.half[h] = slid_flat | entered.half[h] | slab_down(entered, h);
        const slab slid_upright =
            fits.upright.half[h] & (slab_up(from.upright, h) | slab_down(from.upright, h));
        to.upright.half[h] = slid_upright | entered.half[h] | (entered.half[h] + entered.half[h]);
    }
    return to;
}

INLINE pose_batch batch_union(pose_batch a, pose_batch b)
{
    for (int h = TOP; h <= BOTTOM; h++) {
        a.flat.half[h] |= b.flat.half[h];
        a.upright.half[h] |= b.upright.half[h];
    }
    return a;
}

#endif
