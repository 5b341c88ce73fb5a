/* The harness's random numbers: Philox2x64, a pure function of (seed, stream, position).
 * The corpus is made from them, so a change here changes its boards. */
#ifndef BENCH_BASE_RNG_H
#define BENCH_BASE_RNG_H

#include "base/clock.h"

#include <Random123/philox.h>

#include <sys/random.h>

typedef struct {
    uint64_t seed, stream, position;
} rng;

static inline rng rng_new(uint64_t seed, uint64_t stream)
{
    return (rng){.seed = seed, .stream = stream};
}

/* Differs in every run. */
static inline rng rng_unseeded(void)
{
    uint64_t seed;
    return rng_new(getentropy(&seed, sizeof seed) == 0 ? seed : 0, clock_ns());
}

static inline uint32_t rng_next(rng *from)
{
    const philox2x64_ctr_t counter = {{from->stream, from->position++}};
    const philox2x64_key_t key = {{from->seed}};
    return (uint32_t)(philox2x64(counter, key).v[0] >> 32);
}

/* From 0 to bound - 1. */
static inline int rng_below(rng *from, int bound)
{
    return (int)(rng_next(from) * (uint64_t)bound >> 32);
}

/* Both ends are included. */
static inline int rng_between(rng *from, int least, int most)
{
    return least + rng_below(from, most - least + 1);
}

/* From 0 up to, but not including, 1. */
static inline double rng_fraction(rng *from)
{
    return rng_next(from) * 0x1p-32;
}

#endif
