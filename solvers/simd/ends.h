/* A word for each end of the board: the start's as it is, and the goal's turned half round. */
#ifndef PIVOT_SIMD_ENDS_H
#define PIVOT_SIMD_ENDS_H

#include "common/bits.h"
#include "simd/lanes.h"

enum { FROM_START, FROM_GOAL };

typedef uint64_t both_ends __attribute__((vector_size(16)));

/* Reads a word from any byte for each end, and reverses the bits of the goal's. */
INLINE both_ends ends_load(const char *start, const char *goal)
{
#ifdef __AVX2__
    const __m128i halves = _mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
    const __m128i word = _mm_loadl_epi64((const __m128i *)goal), low = _mm_set1_epi8(15);
    const __m128i bytes = _mm_shuffle_epi8(_mm_slli_epi16(halves, 4), word & low) |
                          _mm_shuffle_epi8(halves, _mm_srli_epi16(word, 4) & low);
    const __m128i backwards = _mm_set_epi64x(0x0001020304050607, -1);
    return (both_ends)(_mm_loadl_epi64((const __m128i *)start) |
                       _mm_shuffle_epi8(bytes, backwards));
#else
    return (both_ends){word_at(start), bits_reversed(word_at(goal))};
#endif
}

#endif
