/* Scans along a row of the maps, a word at a time. */
#ifndef PIVOT_JUMP_SCAN_H
#define PIVOT_JUMP_SCAN_H

#include "jump/maps.h"

#include <stdlib.h>

/* These two give the steps from a bit to the next stop in a map: at least one. */
INLINE size_t steps_forward(const uint8_t *stops, size_t bit)
{
    for (size_t passed = 1;; passed += 56, stops += 7) {
        const uint64_t ahead = bits_from(stops, bit) >> 1;
        if (__builtin_expect(ahead != 0, true))
            return passed + (unsigned)__builtin_ctzll(ahead);
    }
}

INLINE size_t steps_backward(const uint8_t *stops, size_t bit)
{
    for (size_t passed = 64;; passed += 56, stops -= 7) {
        const uint64_t behind = word_at(stops + bit / 8 - 7) << (8 - bit % 8);
        if (__builtin_expect(behind != 0, true))
            return passed - (unsigned)(63 ^ __builtin_clzll(behind));
    }
}

INLINE size_t run_steps(const jump_maps *m, position from, size_t direction)
{
    const size_t bit = bit_of(from, direction);
    return select_by(direction & 1, steps_backward(m->map[RUN_STOPS], bit),
                     steps_forward(m->map[RUN_STOPS], bit));
}

/* Where a pose that slides along its own axis is first part of a free block, or does not fit. */
typedef struct {
    size_t steps; /* at least one */
    size_t is_first,
        is_second; /* whether it is the top or left pose of a block, and the other one */
} rail_end;

/* Both directions take the same branches. */
INLINE rail_end rail_end_of(const jump_maps *m, position pose, size_t direction)
{
    const uint64_t back = -(direction & 1);
    const ptrdiff_t pitch = m->pitch[direction / DOWN], bit = bit_of(pose, direction);
    const uint8_t *poses = m->map[POSES] + bit / 8 - (back & 6);
    ptrdiff_t start = bit % 8 + (back & 48); /* in the word at `poses` */
    for (uint64_t ahead = UINT64_MAX << (start + 1 + back) ^ back;; ahead = UINT64_MAX) {
        const uint64_t fits = word_at(poses);
        const uint64_t before = word_at(poses - pitch), after = word_at(poses + pitch);
        const uint64_t stops = (~fits | before | after) & ahead;
        if (__builtin_expect(stops != 0, true)) {
            const ptrdiff_t found =
                select_by(direction & 1, 63 ^ __builtin_clzll(stops), __builtin_ctzll(stops));
            return (rail_end){labs(found - start), (fits & after) >> found & 1,
                              (fits & before) >> found & 1};
        }
        poses += back ? -8 : 8;
        start += back ? 64 : -64;
    }
}

#endif
