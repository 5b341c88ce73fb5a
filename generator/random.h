/* The random source: Philox4x64-10, read 32 bits at a time.
 *
 * Philox is a keyed function of a counter, so any attempt at any board can be started directly.
 * Everything here decides the bytes of boards, and so can never change.
 *
 * The key is the seed and the family's name. The counter has the size, the index and the
 * attempt. */
#ifndef PIVOT_GENERATOR_RANDOM_H
#define PIVOT_GENERATOR_RANDOM_H

#include <stdint.h>

enum { RANDOM_BLOCK_WORDS = 8, RANDOM_MAX_REDRAWS = 16 };

typedef struct random_stream {
    uint64_t key[2];     /* the seed, a hash of the family's name */
    uint64_t counter[4]; /* the block, the attempt, the index, the size */
    uint32_t words[RANDOM_BLOCK_WORDS];
    int unread;
} random_stream;

/* Computes the next block. Only random_word needs it. */
void pivot_random_refill(random_stream *stream);

static inline uint32_t random_word(random_stream *stream)
{
    if (stream->unread == 0)
        pivot_random_refill(stream);
    return stream->words[RANDOM_BLOCK_WORDS - stream->unread--];
}

/* A number from 0 to bound - 1, by Lemire's multiplication. A word that would favour some results
 * is drawn again; for a bound up to 2^20, the cap on redraws leaves a bias below 2^-200. */
static inline int random_below(random_stream *stream, int bound)
{
    const uint32_t range = (uint32_t)bound;
    uint64_t product = (uint64_t)random_word(stream) * range;
    if ((uint32_t)product < range) {
        const uint32_t unfair = -range % range;
        for (int i = 0; i < RANDOM_MAX_REDRAWS && (uint32_t)product < unfair; i++)
            product = (uint64_t)random_word(stream) * range;
    }
    return (int)(product >> 32);
}

#endif
