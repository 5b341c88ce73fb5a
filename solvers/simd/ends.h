/* A word for each end of the board: the start's as it is, and the goal's turned half round. */
#ifndef PIVOT_SIMD_ENDS_H
#define PIVOT_SIMD_ENDS_H

#include "common/bits.h"
#include "simd/lanes.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { FROM_START, FROM_GOAL };

typedef uint64_t both_ends __attribute__((vector_size(16)));

enum { ENDS_ROWS = 4 };

/* Bit i is set if lane i is empty. */
INLINE unsigned empty_ends(both_ends x)
{
#ifdef __AVX2__
    return _mm_movemask_pd((__m128d)(x == 0));
#else
    return (x[0] == 0) + 2 * (x[1] == 0);
#endif
}

/* a & ~b. Of several such, GCC 12 would make a longer chain. */
INLINE both_ends ends_without(both_ends a, both_ends b)
{
#ifdef __SSE2__
    return (both_ends)_mm_andnot_si128((__m128i)b, (__m128i)a);
#else
    return a & ~b;
#endif
}

#ifdef __AVX2__
INLINE __m256i words_reversed(__m256i words)
{
    const __m256i high = _mm256_set_epi64x(0xf070b030d0509010, 0xe060a020c0408000,
                                           0xf070b030d0509010, 0xe060a020c0408000);
    const __m256i low = _mm256_set_epi64x(0x0f070b030d050901, 0x0e060a020c040800,
                                          0x0f070b030d050901, 0x0e060a020c040800);
    const __m256i backwards = _mm256_set_epi64x(0x08090a0b0c0d0e0f, 0x0001020304050607,
                                                0x08090a0b0c0d0e0f, 0x0001020304050607);
    const __m256i half = _mm256_set1_epi8(15);
    return _mm256_shuffle_epi8(_mm256_shuffle_epi8(high, words & half) |
                                   _mm256_shuffle_epi8(low, _mm256_srli_epi16(words, 4) & half),
                               backwards);
}
#endif

/* Reverses the bits of each word. */
INLINE both_ends ends_reversed(both_ends x)
{
#ifdef __AVX2__
    return (both_ends)_mm256_castsi256_si128(words_reversed(_mm256_castsi128_si256((__m128i)x)));
#else
    x = (both_ends){__builtin_bswap64(x[0]), __builtin_bswap64(x[1])};
    x = (x >> 4 & 0x0f0f0f0f0f0f0f0f) | (x & 0x0f0f0f0f0f0f0f0f) << 4;
    x = (x >> 2 & 0x3333333333333333) | (x & 0x3333333333333333) << 2;
    return (x >> 1 & 0x5555555555555555) | (x & 0x5555555555555555) << 1;
#endif
}

/* Reads a word from any byte for each end, and reverses the bits of the goal's. */
INLINE both_ends ends_load(const char *start, const char *goal)
{
    return SHUFFLE((both_ends){word_at(start)}, ends_reversed((both_ends){word_at(goal)}), 0, 2);
}

/* The same for ENDS_ROWS rows, down from `start` and up from `goal`. */
INLINE void ends_load_rows(both_ends rows[ENDS_ROWS], const char *start, const char *goal,
                           ptrdiff_t pitch)
{
    both_ends turned[2] = {{word_at(goal), word_at(goal - pitch)},
                           {word_at(goal - 2 * pitch), word_at(goal - 3 * pitch)}};
#ifdef __AVX2__
    const __m256i all = words_reversed(_mm256_set_m128i((__m128i)turned[1], (__m128i)turned[0]));
    turned[0] = (both_ends)_mm256_castsi256_si128(all);
    turned[1] = (both_ends)_mm256_extracti128_si256(all, 1);
#else
    turned[0] = ends_reversed(turned[0]);
    turned[1] = ends_reversed(turned[1]);
#endif
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++, start += 2 * pitch) {
        rows[2 * i] = SHUFFLE((both_ends){word_at(start)}, turned[i], 0, 2);
        rows[2 * i + 1] = SHUFFLE((both_ends){word_at(start + pitch)}, turned[i], 0, 3);
    }
}

#endif
