/* A quick look for a route with no detour, which is what most sparse boards have.
 *
 * It is layer 0 of a sweep, kept to a band one word wide that follows the board's diagonal, with
 * nothing stored. A route that it finds is a shortest one. Finding none proves nothing. */
#ifndef PIVOT_SWEEP_PROBE_H
#define PIVOT_SWEEP_PROBE_H

#include "sweep/rows.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the band reads a row from any byte");

enum { PROBE_STRETCH = 16 }; /* rows between moves of the band */

typedef struct {
    int byte;             /* where the band begins in a row */
    uint64_t block, slid; /* in the last row: blocks, and upright poses that slid down into it */
} probe;

INLINE uint64_t probe_cells(const uint64_t *row, int byte)
{
    uint64_t cells;
    memcpy(&cells, (const char *)row + byte, sizeof cells);
    return cells;
}

INLINE void probe_rows(probe *p, const pivot_board *board, int first, int count)
{
    const uint64_t *row = board_row(board, first);
    uint64_t cells = probe_cells(row, p->byte), flat_fits = cells & cells >> 1;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        row += board->words;
        const uint64_t below = probe_cells(row, p->byte), flat_below = below & below >> 1;
        const uint64_t block_fits = flat_fits & flat_below, upright_fits = cells & below;
        /* Each row waits for the blocks of the last, so few operations must lie between them. A
         * block's right pose is left out here: its bottom pose enters the same blocks. */
        const uint64_t entered =
            ((p->block | p->slid) & block_fits) | (block_fits & ~(flat_fits + p->block));
        p->slid = (p->slid | p->block << 1) & upright_fits;
        p->block = sweep_run_right(entered, block_fits);
        cells = below;
        flat_fits = flat_below;
    }
}

/* Whether it found a route of rows + cols - 3 moves. */
INLINE bool sweep_probe(const pivot_board *board)
{
    const int rows = board->rows, cols = board->cols, last_byte = (cols - 57) / 8;
    probe p = {.block = 1}; /* an imaginary one above the board, whose bottom pose is the start */
    probe_rows(&p, board, 0, 1);
    p.slid = 0; /* it has no right pose */
    for (int row = 1; row < rows - 1; row += PROBE_STRETCH) {
        if (last_byte > 0) {
            const int middle = (row + PROBE_STRETCH / 2) * cols / rows;
            const int centred = middle < 28 ? 0 : (middle - 28) / 8;
            const bool at_end = centred > last_byte || row + PROBE_STRETCH >= rows - 1;
            const int bytes = (at_end ? last_byte : centred) - p.byte;
            if (bytes >= 8)
                return false;
            p = (probe){p.byte + bytes, p.block >> 8 * bytes, p.slid >> 8 * bytes};
        }
        probe_rows(&p, board, row, rows - 1 - row < PROBE_STRETCH ? rows - 1 - row : PROBE_STRETCH);
        if (!(p.block | p.slid))
            return false;
    }
    if (p.byte < last_byte) /* two rows, so the band never moved */
        return false;
    const uint64_t cells = probe_cells(board_row(board, rows - 1), p.byte);
    const uint64_t flat = sweep_run_right(p.block, cells & cells >> 1);
    return (p.slid | flat << 1) >> (cols - 1 - 8 * p.byte) & 1;
}

#endif
