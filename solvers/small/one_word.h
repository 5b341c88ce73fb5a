/* The distance on a board of up to 8x8, from both ends, with all of the search in a few words.
 *
 * After t steps an end holds every pose that is t moves from it, and none that is further. Nearer
 * poses may drop out, which saves two operations a step. Every move can be undone, so what an end
 * holds comes back after two steps: if it gains nothing in those, it has seen all that it can. */
#ifndef PIVOT_SMALL_ONE_WORD_H
#define PIVOT_SMALL_ONE_WORD_H

#include "board/layout.h"
#include "small/word_poses.h"

#include <pivot/solver.h>

/* The low bytes of eight words. */
INLINE uint64_t word_of_rows(const uint64_t *rows)
{
#if VECTOR_BITS == 512 && defined(__AVX512F__)
    return _mm_cvtsi128_si64(_mm512_cvtepi64_epi8(_mm512_loadu_si512(rows)));
#else
    /* The other bytes are 0, so a word that begins some bytes early has the row shifted. */
    uint64_t cells = rows[0];
#pragma GCC unroll 8
    for (int row = 1; row < WORD_SIDE; row++)
        cells |= word_at((const char *)(rows + row) - row);
    return cells;
#endif
}

INLINE int one_word_distance(const pivot_board *board)
{
    const int rows = board->rows, cols = board->cols;
    const uint64_t goal = UINT64_C(1) << (WORD_SIDE * (rows - 1) + cols - 1);
    const word_terrain ground = word_terrain_of(word_of_rows(board_row(board, 0)));
    word_poses now = word_fitting(&ground, word_poses_of(1, goal >> 1, goal >> WORD_SIDE));
    int moves = 1; /* the next answer to try. None is below rows + cols - 3 */
    for (; moves + 1 < rows + cols - 3; moves += 2)
        now = word_step(&ground, now);
    /* Four answers are tried without a branch between them, which would often be mispredicted. */
    for (;; moves += 4) {
        const word_poses next = word_step(&ground, now), last = word_step(&ground, next);
        const unsigned apart = word_apart(now, next, last);
        if (apart != 15)
            return moves + __builtin_ctz(~apart);
        if (word_end_is_same(now, last))
            return PIVOT_NO_ROUTE;
        now = last;
    }
}

#endif
