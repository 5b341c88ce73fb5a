/* A patch: 16 rows of 16 bits in registers, and one breadth-first layer over a patch of poses.
 *
 * It is one 256-bit vector where there are such, and two 128-bit vectors elsewhere. The wider
 * registers of AVX-512 would only hold more margin; that path gains its three-input logic. */
#ifndef PIVOT_SIMD_PATCH_H
#define PIVOT_SIMD_PATCH_H

#include "simd/lanes.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define EIGHT_FROM(i) (i), (i) + 1, (i) + 2, (i) + 3, (i) + 4, (i) + 5, (i) + 6, (i) + 7
#if VECTOR_BITS >= 256
#define SLAB_ROWS 16
#define SLAB_FROM(i) EIGHT_FROM(i), EIGHT_FROM((i) + 8)
#else
#define SLAB_ROWS 8
#define SLAB_FROM(i) EIGHT_FROM(i)
#endif

enum { PATCH_SIDE = 16, SLABS = PATCH_SIDE / SLAB_ROWS };

typedef uint16_t half_patch __attribute__((vector_size(16))); /* eight rows */
typedef uint16_t slab __attribute__((vector_size(2 * SLAB_ROWS)));
typedef uint16_t slab_in_memory __attribute__((vector_size(2 * SLAB_ROWS), aligned(2), may_alias));

typedef struct {
    slab slabs[SLABS];
} patch;

INLINE patch patch_load(const uint16_t *rows)
{
    patch p;
    for (int s = 0; s < SLABS; s++)
        p.slabs[s] = ((const slab_in_memory *)rows)[s];
    return p;
}

INLINE void patch_store(uint16_t *rows, patch p)
{
    for (int s = 0; s < SLABS; s++)
        ((slab_in_memory *)rows)[s] = p.slabs[s];
}

INLINE patch either(patch a, patch b)
{
    for (int s = 0; s < SLABS; s++)
        a.slabs[s] |= b.slabs[s];
    return a;
}

INLINE patch both(patch a, patch b)
{
    for (int s = 0; s < SLABS; s++)
        a.slabs[s] &= b.slabs[s];
    return a;
}

INLINE patch without(patch a, patch b)
{
    for (int s = 0; s < SLABS; s++)
        a.slabs[s] &= ~b.slabs[s];
    return a;
}

/* The columns whose bits are set in `mask`. */
INLINE patch in_columns(patch p, uint16_t mask)
{
    for (int s = 0; s < SLABS; s++)
        p.slabs[s] &= mask;
    return p;
}

/* Columns count from bit 0, so moving left on the board is a shift right. `by` is below 16. */
INLINE patch moved_left(patch p, int by)
{
    for (int s = 0; s < SLABS; s++)
        p.slabs[s] >>= by;
    return p;
}

INLINE patch moved_right(patch p, int by)
{
    for (int s = 0; s < SLABS; s++)
        p.slabs[s] <<= by;
    return p;
}

/* A number of columns, from 1 to 15, by which to move patches that lie side by side. With SSE2 it
 * is a power of two: multiplying by one in memory is quicker than shifting by a variable. */
#if defined(__SSE2__) && (SLAB_ROWS == 8 || defined(__AVX2__))
typedef slab column_shift;

INLINE column_shift shift_of(int columns)
{
    return (slab){0} + (uint16_t)(1 << columns);
}

/* What stays in a patch that is moved right. */
INLINE patch shift_stays(patch p, column_shift by)
{
    for (int s = 0; s < SLABS; s++)
        p.slabs[s] *= by;
    return p;
}

/* What spills into the next patch. */
INLINE patch shift_spills(patch p, column_shift by)
{
    for (int s = 0; s < SLABS; s++)
#if SLAB_ROWS == 16
        p.slabs[s] = (slab)_mm256_mulhi_epu16((__m256i)p.slabs[s], (__m256i)by);
#else
        p.slabs[s] = (slab)_mm_mulhi_epu16((__m128i)p.slabs[s], (__m128i)by);
#endif
    return p;
}
#else
typedef int column_shift;

INLINE column_shift shift_of(int columns)
{
    return columns;
}

INLINE patch shift_stays(patch p, column_shift by)
{
    return moved_right(p, by);
}

INLINE patch shift_spills(patch p, column_shift by)
{
    return moved_left(p, PATCH_SIDE - by);
}
#endif

/* Rows of a followed by b, from row i on; where a patch is one slab, b is a. GCC 12 finds no good
 * instructions for this on x86. */
#if SLAB_ROWS == 16 && defined(__AVX2__)
#define SWAPPED(a) _mm256_permute2x128_si256((__m256i)(a), (__m256i)(a), 1)
#define SLAB_SLICE(a, b, i)                                                    \
    (slab)((i) < 8 ? _mm256_alignr_epi8(SWAPPED(a), (__m256i)(a), (i) % 8 * 2) \
                   : _mm256_alignr_epi8((__m256i)(a), SWAPPED(a), (i) % 8 * 2))
#elif SLAB_ROWS == 8 && defined(__SSE2__)
#define SLAB_SLICE(a, b, i) \
    (slab)(_mm_srli_si128((__m128i)(a), 2 * (i)) | _mm_slli_si128((__m128i)(b), 16 - 2 * (i)))
#else
#define SLAB_SLICE(a, b, i) SHUFFLE(a, b, SLAB_FROM(i))
#endif

/* By one row. The row that leaves at one edge comes back at the other. */
INLINE patch moved_up(patch p)
{
    patch moved;
    for (int s = 0; s < SLABS; s++)
        moved.slabs[s] = SLAB_SLICE(p.slabs[s], p.slabs[SLABS - 1 - s], 1);
    return moved;
}

INLINE patch moved_down(patch p)
{
    patch moved;
    for (int s = 0; s < SLABS; s++)
        moved.slabs[s] = SLAB_SLICE(p.slabs[SLABS - 1 - s], p.slabs[s], SLAB_ROWS - 1);
    return moved;
}

INLINE bool half_any(half_patch rows)
{
    typedef uint64_t words __attribute__((vector_size(16)));
    return (((words)rows)[0] | ((words)rows)[1]) != 0;
}

INLINE half_patch patch_half(patch p, int half)
{
    half_patch rows;
    memcpy(&rows, (const char *)&p + half * sizeof rows, sizeof rows);
    return rows;
}

INLINE patch patch_of_halves(half_patch top, half_patch bottom)
{
#if SLAB_ROWS == 16 && defined(__AVX2__)
    return (patch){{(slab)_mm256_set_m128i((__m128i)bottom, (__m128i)top)}};
#else
    const half_patch halves[2] = {top, bottom};
    patch p;
    memcpy(&p, halves, sizeof p);
    return p;
#endif
}

/* The patch that has these bits in this row, and no others. */
INLINE patch patch_row(int row, uint16_t bits)
{
    patch p;
    for (int s = 0; s < SLABS; s++)
        p.slabs[s] = (slab)((slab){SLAB_FROM(0)} == (uint16_t)(row - s * SLAB_ROWS)) & bits;
    return p;
}

INLINE bool patch_any(patch p)
{
#if SLAB_ROWS == 16 && defined(__AVX2__)
    return !_mm256_testz_si256((__m256i)p.slabs[0], (__m256i)p.slabs[0]);
#else
    return half_any(patch_half(p, 0) | patch_half(p, 1));
#endif
}

/* Which halves have no bit set. From bit 0: the top of a, of b, the bottom of a, of b. */
INLINE unsigned empty_halves(patch a, patch b)
{
#if SLAB_ROWS == 16 && defined(__AVX2__)
    const __m256i bytes = _mm256_packs_epi16((__m256i)a.slabs[0], (__m256i)b.slabs[0]);
    return _mm256_movemask_pd((__m256d)_mm256_cmpeq_epi64(bytes, _mm256_setzero_si256()));
#elif SLAB_ROWS == 8 && defined(__SSE2__)
    const __m128i bytes =
        _mm_packs_epi16(_mm_packs_epi16((__m128i)a.slabs[0], (__m128i)b.slabs[0]),
                        _mm_packs_epi16((__m128i)a.slabs[1], (__m128i)b.slabs[1]));
    return _mm_movemask_ps((__m128)_mm_cmpeq_epi32(bytes, _mm_setzero_si128()));
#else
    unsigned empty = 0;
    for (int i = 0; i < 4; i++)
        empty |= (unsigned)!half_any(patch_half(i % 2 ? b : a, i / 2)) << i;
    return empty;
#endif
}

/* These eight rows as rows 4 to 11 of a patch that is otherwise empty. */
INLINE patch patch_around(const uint16_t *rows)
{
#if SLAB_ROWS == 16 && defined(__AVX2__)
    const __m256i twice = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)rows));
    return (patch){
        {(slab)_mm256_shuffle_epi32(twice, 0x4e) & (slab)_mm256_set_epi64x(0, -1, -1, 0)}};
#else
    half_patch middle;
    memcpy(&middle, rows, sizeof middle);
    const half_patch none = {0};
    return patch_of_halves(SHUFFLE(none, middle, 0, 1, 2, 3, 8, 9, 10, 11),
                           SHUFFLE(middle, none, 4, 5, 6, 7, 12, 13, 14, 15));
#endif
}

/* A set of poses, by their anchors. */
typedef struct {
    patch flat, upright;
} pose_patch;

INLINE pose_patch poses_without(pose_patch a, pose_patch b)
{
    return (pose_patch){without(a.flat, b.flat), without(a.upright, b.upright)};
}

INLINE pose_patch poses_in_both(pose_patch a, pose_patch b)
{
    return (pose_patch){both(a.flat, b.flat), both(a.upright, b.upright)};
}

INLINE bool poses_meet(pose_patch a, pose_patch b)
{
    return patch_any(either(both(a.flat, b.flat), both(a.upright, b.upright)));
}

/* The walls of a patch. */
typedef struct {
    pose_patch fits; /* both cells are free */
    patch block;     /* the 2x2 block with this top-left cell is free; not right in the last row */
} terrain;

INLINE terrain terrain_of(pose_patch fits)
{
    return (terrain){fits, both(fits.flat, moved_up(fits.flat))};
}

/* The poses that are reached after one more move: the rule of tile_step in simd/strips.h.
 * The first and the last row must hold no pose yet, unless t->block is right in the last. */
INLINE pose_patch patch_step(const terrain *t, pose_patch reached)
{
    const patch flat = reached.flat, upright = reached.upright;
    const patch beside = either(either(flat, upright), moved_left(upright, 1));
    const patch entered = both(t->block, either(beside, moved_up(flat)));
    const patch slid_flat = both(t->fits.flat, either(moved_left(flat, 1), moved_right(flat, 1)));
    const patch slid_upright =
        both(t->fits.upright, either(moved_up(upright), moved_down(upright)));
    return (pose_patch){
        either(either(either(flat, slid_flat), entered), moved_down(entered)),
        either(either(either(upright, slid_upright), entered), moved_right(entered, 1))};
}

#endif
