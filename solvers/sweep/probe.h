/* A quick look for a route with no detour, which is what most sparse boards have.
 *
 * It is layer 0 of a sweep from each end, as far as the middle row, and kept to a band one word
 * wide that follows the board's diagonal. To save time, an upright pose moves right only once in a
 * row. A route that it finds is a shortest one. Finding none proves nothing. The two searches are
 * the lanes of one vector. That from the goal sees the board turned half round, so that its free
 * moves lead right and down too. */
#ifndef PIVOT_SWEEP_PROBE_H
#define PIVOT_SWEEP_PROBE_H

#include "board/layout.h"
#include "simd/ends.h"
#include "sweep/probe_trace.h"

enum { PROBE_STRETCH = 16 }; /* rows between moves of the bands */

typedef struct {
    const char *top, *bottom; /* the bands, in the row that the searches have come to */
    ptrdiff_t pitch;
    int first_col;         /* how far the bands have moved: whole bytes */
    both_ends flat_fits;   /* in that row */
    both_ends block, slid; /* in the row before: blocks, and upright poses that slid down into it */
    probe_note *note;      /* for that row, with a path */
} probe;

/* Where the goal's band begins in a row, before it has moved. */
INLINE int probe_last_byte(const pivot_board *board, int words)
{
    return words > 1 ? (board->cols - 57) / 8 : 0;
}

INLINE both_ends probe_uprights(const probe *p)
{
    return p->slid | (p->block + p->block);
}

/* Takes both searches through a row. `below` has the free cells of the next, and only upright poses
 * in `may_slide` go down. */
INLINE void probe_row(probe *p, both_ends below, both_ends may_slide, bool noting)
{
    const both_ends flat_below = below & below >> 1;
    /* The flat poses below blocks run right, and enter every block that they pass. This is
     * sweep_run_right, as what it misses. A pose that slid down enters one block. */
    const both_ends missed = ends_without(p->flat_fits + p->block, p->block | p->slid);
    p->slid = may_slide & below;
    if (noting)
        *p->note++ = (probe_note){p->block, p->slid, p->first_col + 63};
    p->block = ends_without(p->flat_fits & flat_below, missed);
    p->flat_fits = flat_below;
}

INLINE both_ends probe_next_row(probe *p)
{
    return ends_load(p->top += p->pitch, p->bottom -= p->pitch);
}

INLINE void probe_rows(probe *p, bool noting)
{
    both_ends below[ENDS_ROWS];
    ends_load_rows(below, p->top + p->pitch, p->bottom - p->pitch, p->pitch);
    p->top += ENDS_ROWS * p->pitch;
    p->bottom -= ENDS_ROWS * p->pitch;
#pragma GCC unroll 4
    for (int i = 0; i < ENDS_ROWS; i++)
        probe_row(p, below[i], probe_uprights(p), noting);
}

/* The first row. Above it stand an imaginary block, whose bottom pose is the flat end pose, and for
 * the goal an imaginary upright pose. That block has no right pose. */
INLINE probe probe_begin(const pivot_board *board, int words, int goal_col, probe_note *notes,
                         bool noting)
{
    const ptrdiff_t pitch = words * (ptrdiff_t)sizeof(uint64_t);
    const char *top = (const char *)board_row(board, 0);
    const char *bottom = top + (board->rows - 1) * pitch + probe_last_byte(board, words);
    const both_ends cells = ends_load(top, bottom), flat_fits = cells & cells >> 1;
    const both_ends corner = {1, UINT64_C(1) << goal_col};
    probe p = {top, bottom, pitch, 0, flat_fits, corner & flat_fits, {0, corner[FROM_GOAL]}, notes};
    probe_row(&p, probe_next_row(&p), p.slid, noting);
    return p;
}

/* Moves the bands to where the diagonal is in the stretch from this row on. False if they would
 * lose all that they have. */
INLINE bool probe_follow(probe *p, const pivot_board *board, unsigned row)
{
    const unsigned half = board->rows / 2,
                   end = row + PROBE_STRETCH < half ? row + PROBE_STRETCH : half;
    const int middle = (row + end) * board->cols / (2 * board->rows);
    const int by = (middle < 28 ? 0 : (middle - 28) & -8) - p->first_col;
    if (by >= 64)
        return false;
    p->slid = probe_uprights(p) >> by;
    p->block >>= by;
    p->flat_fits >>= by;
    p->first_col += by;
    p->top += by / 8;
    p->bottom -= by / 8;
    return true;
}

/* A board that is new to this core takes longer to arrive than the probe needs for it. Of a large
 * one this asks for the two ends, and the processor's own prefetching takes over. */
INLINE void probe_prefetch(const pivot_board *board, int words)
{
    enum { LINE_WORDS = 8, MOST_WORDS = 16 * LINE_WORDS };
    const uint64_t *first = board_row(board, 0), *last = first + (ptrdiff_t)board->rows * words - 1;
    for (int word = LINE_WORDS; 2 * word <= last - first && word < MOST_WORDS; word += LINE_WORDS) {
        __builtin_prefetch(first + word);
        __builtin_prefetch(last - word);
    }
}

/* The goal's bits in the columns of the start's band, which begins `by` columns before its own. */
INLINE both_ends probe_facing(both_ends turned, int by)
{
    return by >= 0 ? ends_reversed(turned) << by : ends_reversed(turned) >> -by;
}

/* Returns what a solver would if it finds a route, and otherwise GAVE_UP. The goal cell must be
 * free. `words` is the board's; where it is the constant 1, the bands need no code to move them. */
INLINE int sweep_probe(const pivot_board *board, void *workspace, pivot_path *path, int words)
{
    const int rows = board->rows, cols = board->cols, half = rows / 2;
    const int last_byte = probe_last_byte(board, words), goal_col = 8 * last_byte + 64 - cols;
    probe_prefetch(board, words);
    probe p = probe_begin(board, words, goal_col, workspace, path);
    for (unsigned row = 1; row < (unsigned)half;) {
        if (last_byte > 0 && row % PROBE_STRETCH == 1 && !probe_follow(&p, board, row))
            return GAVE_UP;
        if (half - row < ENDS_ROWS) {
            for (; row < (unsigned)half; row++)
                probe_row(&p, probe_next_row(&p), probe_uprights(&p), path);
            break;
        }
        probe_rows(&p, path);
        row += ENDS_ROWS;
        if (empty_ends(p.block | p.slid))
            return GAVE_UP;
    }

    /* Both end on the same two rows, which every route crosses upright or inside a block. The
     * first lane is for the one, and the second for the other. */
    const both_ends from_goal = SHUFFLE(probe_uprights(&p), p.block + p.block, 1, 3);
    if (rows % 2)
        probe_row(&p, probe_next_row(&p), probe_uprights(&p), path);
    const int apart = 8 * last_byte - 2 * p.first_col, moves = rows + cols - 3;
    if (apart >= 64)
        return GAVE_UP;
    const both_ends shared =
        SHUFFLE(probe_uprights(&p), p.block, 0, 2) & probe_facing(from_goal, apart);
    if (empty_ends(shared) == 3)
        return GAVE_UP;
    if (!path)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;

    const bool upright = shared[0];
    const int col = __builtin_ctzll(upright ? shared[0] : shared[1]);
    const int cols_met[2] = {p.first_col + col, p.first_col + 63 + apart - col - !upright};
    probe_trace(workspace, cols_met, upright, goal_col, board, path);
    return moves;
}

#endif
