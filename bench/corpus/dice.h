/* Random choices for the corpus's own boards, a pure function of (seed, index). */
#ifndef CORPUS_DICE_H
#define CORPUS_DICE_H

#include <Random123/philox.h>
#include <stdint.h>

typedef struct {
    uint64_t seed, index, thrown;
} dice;

/* From 0 to bound - 1. */
static inline int dice_below(dice *from, int bound)
{
    const philox2x64_ctr_t counter = {{from->index, from->thrown++}};
    const philox2x64_key_t key = {{from->seed}};
    return (int)((philox2x64(counter, key).v[0] >> 32) * (uint64_t)bound >> 32);
}

#endif
