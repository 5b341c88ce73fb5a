/* A vector of 64-bit lanes: all that differs between the builds of a solver in vector/.
 *
 * The compiler's own operators (&, |, ^, ~, <<, >>, []) work on it. The build sets VECTOR_BITS;
 * any width compiles for any processor, which is how the tests run the widest everywhere. */
#ifndef PIVOT_SIMD_LANES_H
#define PIVOT_SIMD_LANES_H

#include "common/inline.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(VECTOR_NEON)
#include <arm_neon.h>
#endif

#ifndef VECTOR_BITS
#define VECTOR_BITS 128
#endif

/* A workspace is sized once for all vector paths, so its size may depend on MAX_LANES alone. */
enum { LANES = VECTOR_BITS / 64, MAX_LANES = 8 };

typedef uint64_t lanes __attribute__((vector_size(VECTOR_BITS / 8)));

#if VECTOR_BITS == 128
#define LANES_FROM(i) (i), (i) + 1
#elif VECTOR_BITS == 256
#define LANES_FROM(i) (i), (i) + 1, (i) + 2, (i) + 3
#elif VECTOR_BITS == 512
#define LANES_FROM(i) (i), (i) + 1, (i) + 2, (i) + 3, (i) + 4, (i) + 5, (i) + 6, (i) + 7
#endif

/* The chosen elements of a followed by b. GCC has clang's spelling only since version 12. */
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

/* LANES lanes of a followed by b, from lane i on. */
#define LANES_SLICE(a, b, i) SHUFFLE(a, b, LANES_FROM(i))

/* These two work at any address. */
INLINE lanes lanes_load(const void *from)
{
    lanes x;
    memcpy(&x, from, sizeof x);
    return x;
}

INLINE void lanes_store(void *to, lanes x)
{
    memcpy(to, &x, sizeof x);
}

/* Each lane takes the value of the one after it; the last takes the first of `after`. */
INLINE lanes lanes_next(lanes x, lanes after)
{
    return LANES_SLICE(x, after, 1);
}

/* Each lane takes the value of the one before it; the first takes the last of `before`. */
INLINE lanes lanes_previous(lanes before, lanes x)
{
    return LANES_SLICE(before, x, LANES - 1);
}

/* Whether any bit is set. */
INLINE bool lanes_any(lanes x)
{
#if VECTOR_BITS == 512 && defined(__AVX512F__)
    return _mm512_test_epi64_mask((__m512i)x, (__m512i)x) != 0;
#elif VECTOR_BITS == 256 && defined(__AVX2__)
    return !_mm256_testz_si256((__m256i)x, (__m256i)x);
#elif defined(VECTOR_NEON)
    return ((lanes)vpmaxq_u32((uint32x4_t)x, (uint32x4_t)x))[0] != 0;
#else
    uint64_t all = 0;
    for (int i = 0; i < LANES; i++)
        all |= x[i];
    return all != 0;
#endif
}

#endif
