/* A quick look for a route with no detour, which is what most sparse boards have.
 *
 * It is layer 0 of a sweep, kept to a band one word wide that follows the board's diagonal. A route
 * that it finds is a shortest one. Finding none proves nothing. */
#ifndef PIVOT_SWEEP_PROBE_H
#define PIVOT_SWEEP_PROBE_H

#include "common/bits.h"
#include "common/route.h"
#include "sweep/rows.h"

enum { PROBE_STRETCH = 16 }; /* rows between moves of the band */

/* For a path: the pose before each reached pose of a row, which lies above it or to its left. The
 * index is whether the reached pose is upright, and column c is bit c % 64. */
typedef struct {
    uint64_t lies_above[2], is_upright[2];
} probe_notes;

typedef struct {
    int byte;             /* where the band begins in a row */
    uint64_t block, slid; /* in the last row: blocks, and upright poses that slid down into it */
} probe;

INLINE uint64_t probe_cells(const uint64_t *row, int byte)
{
    return word_at((const char *)row + byte);
}

INLINE uint64_t probe_uprights(probe p)
{
    return p.slid | p.block << 1;
}

/* Notes how a row was reached, from what it and the row above hold. */
INLINE void probe_note(probe_notes *notes, probe above, probe here)
{
    const unsigned by = 8 * above.byte;
#define IN_COLUMNS(bits) ((bits) << by % 64 | (bits) >> -by % 64)
    notes->lies_above[0] = IN_COLUMNS(above.block);
    notes->lies_above[1] = IN_COLUMNS(here.slid);
    notes->is_upright[0] = IN_COLUMNS(above.block & probe_uprights(above));
    notes->is_upright[1] = IN_COLUMNS(here.slid | probe_uprights(here) << 1);
#undef IN_COLUMNS
}

/* `notes` is NULL without a path. */
INLINE void probe_rows(probe *p, const pivot_board *board, int first, int count, probe_notes *notes)
{
    const ptrdiff_t words = board->words;
    const uint64_t *row = board_row(board, first);
    uint64_t cells = probe_cells(row, p->byte), flat_fits = cells & cells >> 1;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        row += words;
        const uint64_t below = probe_cells(row, p->byte), flat_below = below & below >> 1;
        const uint64_t block_fits = flat_fits & flat_below, upright_fits = cells & below;
        /* Each row waits for the last, so its two runs are made side by side. One is of the flat
         * poses below blocks, which enter every block that they pass. The other is of the blocks
         * that a pose enters after it slid down. Each is sweep_run_right, as what it misses. */
        const probe above = *p;
        const uint64_t missed_by_flat = (flat_fits + above.block) & ~above.block;
        const uint64_t missed_by_slid = (block_fits + (above.slid & block_fits)) & ~above.slid;
        p->slid = probe_uprights(above) & upright_fits;
        p->block = block_fits & ~(missed_by_flat & missed_by_slid);
        if (notes)
            probe_note(notes + first + i, above, *p);
        cells = below;
        flat_fits = flat_below;
    }
}

/* Writes the route to a goal pose that the probe has reached, with no branch on a wall. */
INLINE void probe_trace(const probe_notes *notes, const pivot_board *board, uint64_t upright,
                        pivot_pose *route)
{
    const packed_pose one_up = pose_pack(-1, 0, 0), one_left = pose_pack(0, -1, 0);
    uint64_t col = board->cols - 2 + upright;
    const probe_notes *row = notes + board->rows - 1 - upright;
    packed_pose anchor = pose_pack(row - notes, col, 0);
    for (pivot_pose *to = route + board->rows + board->cols - 3; to != route; to--) {
        pose_store_backwards(to, anchor + pose_pack(0, 0, upright));
        const uint64_t up = row->lies_above[upright] >> col % 64 & 1;
        upright = row->is_upright[upright] >> col % 64 & 1;
        row -= up;
        col += up - 1;
        anchor += select_by(up, one_up, one_left);
    }
    route[0] = (pivot_pose){0};
}

/* A board that is new to this core takes longer to arrive than the probe needs for it. Of a large
 * one this asks for the beginning, and the processor's own prefetching takes over. */
INLINE void probe_prefetch(const pivot_board *board)
{
    enum { LINE_WORDS = 8, MOST_WORDS = 32 * LINE_WORDS };
    const uint64_t *first = board_row(board, 0);
    const int words = board->rows * board->words;
    for (int word = LINE_WORDS; word < words && word < MOST_WORDS; word += LINE_WORDS)
        __builtin_prefetch(first + word);
}

/* Returns what a solver would if it finds a route, and otherwise GAVE_UP. */
INLINE int sweep_probe(const pivot_board *board, void *workspace, pivot_path *path)
{
    const int rows = board->rows, cols = board->cols, last_byte = (cols - 57) / 8;
    probe_notes *notes = path ? workspace : NULL;
    probe_prefetch(board);
    probe p = {.block = 1}; /* an imaginary one above the board, whose bottom pose is the start */
    probe_rows(&p, board, 0, 1, NULL);
    p.slid = 0; /* it has no right pose */
    if (path)
        probe_note(notes, (probe){0}, p);
    for (int row = 1; row < rows - 1; row += PROBE_STRETCH) {
        if (last_byte > 0) {
            const int middle = (row + PROBE_STRETCH / 2) * cols / rows;
            const int centred = middle < 28 ? 0 : (middle - 28) / 8;
            const bool at_end = centred > last_byte || row + PROBE_STRETCH >= rows - 1;
            const int bytes = (at_end ? last_byte : centred) - p.byte;
            if (bytes >= 8)
                return GAVE_UP;
            p = (probe){p.byte + bytes, p.block >> 8 * bytes, probe_uprights(p) >> 8 * bytes};
        }
        const int left = rows - 1 - row;
        probe_rows(&p, board, row, left < PROBE_STRETCH ? left : PROBE_STRETCH, notes);
        if (!(p.block | p.slid))
            return GAVE_UP;
    }
    if (p.byte < last_byte) /* two rows, so the band never moved */
        return GAVE_UP;
    const uint64_t cells = probe_cells(board_row(board, rows - 1), p.byte);
    const uint64_t flat = sweep_run_right(p.block, cells & cells >> 1);
    const int last_col = cols - 1 - 8 * p.byte, moves = rows + cols - 3;
    if (!((p.slid | flat << 1) >> last_col & 1))
        return GAVE_UP;
    if (!path)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    probe_note(notes + rows - 1, p, (probe){0});
    probe_trace(notes, board, ~flat >> (last_col - 1) & 1, path->poses);
    return moves;
}

#endif
