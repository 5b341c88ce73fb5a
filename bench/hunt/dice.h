/* The hunt's random choices, from the generator's source under a key of their own. */
#ifndef HUNT_DICE_H
#define HUNT_DICE_H

#include "generator/random.h"

static inline random_stream dice_new(uint64_t seed, uint64_t stream)
{
    return (random_stream){.key = {seed, 0x68756e74 /* "hunt" */}, .counter = {0, 0, stream}};
}

/* Both ends included. */
static inline int dice_between(random_stream *dice, int least, int most)
{
    return least + random_below(dice, most - least + 1);
}

/* From 0 up to, but not including, 1. */
static inline double dice_fraction(random_stream *dice)
{
    return random_word(dice) * 0x1p-32;
}

#endif
