/* The distance on a board of up to 8x8, which is one word: a byte for each row.
 *
 * The two ends are the lanes of one vector. After t steps an end holds every pose that is t moves
 * from it, and none that is further. Nearer poses may drop out, which saves two operations a step.
 * Every move can be undone, so what an end holds comes back after two steps: if it gains nothing in
 * those, it has seen all that it can reach. */
#ifndef PIVOT_SMALL_ONE_WORD_H
#define PIVOT_SMALL_ONE_WORD_H

#include "board/layout.h"
#include "simd/ends.h"

#include <pivot/solver.h>

enum { WORD_SIDE = 8 };

typedef struct {
    both_ends flat, upright;
} word_poses;

typedef struct {
    word_poses fits;
    both_ends block;
} word_terrain;

/* The low bytes of eight words. */
INLINE uint64_t word_of_rows(const uint64_t *rows)
{
#if VECTOR_BITS == 512 && defined(__AVX512F__)
    return _mm_cvtsi128_si64(_mm512_cvtepi64_epi8(_mm512_loadu_si512(rows)));
#else
    uint64_t cells = 0;
#pragma GCC unroll 8
    for (int row = 0; row < WORD_SIDE; row++)
        cells |= rows[row] << WORD_SIDE * row;
    return cells;
#endif
}

INLINE word_terrain word_terrain_of(both_ends cells)
{
    const both_ends flat = cells & cells >> 1 & UINT64_C(0x7f7f7f7f7f7f7f7f);
    return (word_terrain){{flat, cells & cells >> WORD_SIDE}, flat & flat >> WORD_SIDE};
}

/* The rule of tile_step in simd/strips.h. */
INLINE word_poses word_step(const word_terrain *t, word_poses from)
{
    const both_ends flat = from.flat, upright = from.upright;
    const both_ends entered = t->block & (flat | upright | upright >> 1 | flat >> WORD_SIDE);
    return (word_poses){(t->fits.flat & (flat << 1 | flat >> 1)) | entered | entered << WORD_SIDE,
                        (t->fits.upright & (upright << WORD_SIDE | upright >> WORD_SIDE)) |
                            entered | entered << 1};
}

/* In each lane, the poses of `a` that the other end has in `b`. */
INLINE both_ends word_shared(word_poses a, word_poses b)
{
    return (a.flat & SHUFFLE(b.flat, b.flat, 1, 0)) |
           (a.upright & SHUFFLE(b.upright, b.upright, 1, 0));
}

INLINE int one_word_distance(const pivot_board *board)
{
    const int rows = board->rows, cols = board->cols;
    const uint64_t cells = word_of_rows(board_row(board, 0));
    const uint64_t goal = UINT64_C(1) << (WORD_SIDE * (rows - 1) + cols - 1);
    const word_terrain ground = word_terrain_of((both_ends){cells, cells});
    word_poses now = {(both_ends){1, goal >> 1} & ground.fits.flat,
                      (both_ends){0, goal >> WORD_SIDE} & ground.fits.upright};
    int moves = 1; /* the next answer to try. None is below rows + cols - 3 */
    for (; moves + 1 < rows + cols - 3; moves += 2)
        now = word_step(&ground, now);
    /* Four answers are tried without a branch between them, which would often be mispredicted. */
    for (;; moves += 4) {
        const word_poses next = word_step(&ground, now), last = word_step(&ground, next);
        const unsigned apart =
            empty_ends(SHUFFLE(word_shared(now, next), word_shared(next, next), 0, 2)) |
            empty_ends(SHUFFLE(word_shared(next, last), word_shared(last, last), 0, 2)) << 2;
        if (apart != 15)
            return moves + __builtin_ctz(~apart);
        if (empty_ends((last.flat ^ now.flat) | (last.upright ^ now.upright)))
            return PIVOT_NO_ROUTE;
        now = last;
    }
}

#endif
