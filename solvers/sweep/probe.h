/* A quick look for a route with no detour, which is what most sparse boards have.
 *
 * It is layer 0 of a sweep from each end, as far as the middle row, and kept to a band one word
 * wide that follows the board's diagonal. A route that it finds is a shortest one. Finding none
 * proves nothing. The two searches are the lanes of one vector. That from the goal sees the board
 * turned half round, so that its free moves lead right and down too. */
#ifndef PIVOT_SWEEP_PROBE_H
#define PIVOT_SWEEP_PROBE_H

#include "board/layout.h"
#include "simd/ends.h"
#include "sweep/probe_trace.h"

enum { PROBE_STRETCH = 16 }; /* rows between moves of the bands */

typedef struct {
    int byte;              /* how far the bands have moved */
    both_ends block, slid; /* in the last row: blocks, and upright poses that slid down into it */
} probe;

/* Where the goal's band begins in a row, before it has moved. */
INLINE int probe_last_byte(const pivot_board *board)
{
    return board->cols > 64 ? (board->cols - 57) / 8 : 0;
}

/* Where the two bands lie in the rows that the searches have come to. */
typedef struct {
    const char *top, *bottom;
} band_rows;

INLINE band_rows bands_at(const pivot_board *board, int row, int byte)
{
    const char *bottom = (const char *)board_row(board, board->rows - 1 - row);
    return (band_rows){(const char *)board_row(board, row) + byte,
                       bottom + probe_last_byte(board) - byte};
}

INLINE both_ends probe_uprights(probe p)
{
    return p.slid | p.block << 1;
}

/* How a row was reached, from what it and the row above hold. */
INLINE void probe_note(probe_notes *notes, probe above, probe here)
{
    notes->lies_above[0] = above.block;
    notes->lies_above[1] = here.slid;
    notes->is_upright[0] = above.block & probe_uprights(above);
    notes->is_upright[1] = here.slid | probe_uprights(here) << 1;
    notes->first_col = 8 * here.byte;
}

/* Takes both searches through the rows from `first` to before `end`. Without a path, `notes` is
 * NULL. */
INLINE probe probe_rows(probe p, const pivot_board *board, int first, int end, probe_notes *notes)
{
    const ptrdiff_t pitch = board->words * (ptrdiff_t)sizeof(uint64_t);
    band_rows at = bands_at(board, first, p.byte);
    both_ends cells = ends_load(at.top, at.bottom), flat_fits = cells & cells >> 1;
#pragma GCC unroll 2
    for (int row = first; row < end; row++) {
        at = (band_rows){at.top + pitch, at.bottom - pitch};
        const both_ends below = ends_load(at.top, at.bottom), flat_below = below & below >> 1;
        const both_ends block_fits = flat_fits & flat_below, upright_fits = cells & below;
        /* Each row waits for the last, so its two runs are made side by side. One is of the flat
         * poses below blocks, which enter every block that they pass. The other is of the blocks
         * that a pose enters after it slid down. Each is sweep_run_right, as what it misses. */
        const probe above = p;
        const both_ends missed_by_flat = (flat_fits + above.block) & ~above.block;
        const both_ends missed_by_slid = (block_fits + (above.slid & block_fits)) & ~above.slid;
        p.slid = probe_uprights(above) & upright_fits;
        p.block = block_fits & ~(missed_by_flat & missed_by_slid);
        if (notes)
            probe_note(notes + row, above, p);
        cells = below;
        flat_fits = flat_below;
    }
    return p;
}

/* The first row. Above it stand an imaginary block, whose bottom pose is the flat end pose, and for
 * the goal an imaginary upright pose. */
INLINE probe probe_begin(const pivot_board *board, int goal_col, probe_notes *notes)
{
    const band_rows at = bands_at(board, 0, 0);
    const both_ends cells = ends_load(at.top, at.bottom), corner = {1, UINT64_C(1) << goal_col};
    const probe above = {.block = corner & cells >> 1, .slid = {0, corner[FROM_GOAL]}};
    probe p = probe_rows(above, board, 0, 1, NULL);
    p.slid &= above.slid; /* that block has no right pose */
    if (notes)
        probe_note(notes, (probe){0}, p);
    return p;
}

/* A board that is new to this core takes longer to arrive than the probe needs for it. Of a large
 * one this asks for the two ends, and the processor's own prefetching takes over. */
INLINE void probe_prefetch(const pivot_board *board)
{
    enum { LINE_WORDS = 8, MOST_WORDS = 16 * LINE_WORDS };
    const uint64_t *first = board_row(board, 0), *last = board_row(board, board->rows) - 1;
    for (int word = LINE_WORDS; 2 * word <= last - first && word < MOST_WORDS; word += LINE_WORDS) {
        __builtin_prefetch(first + word);
        __builtin_prefetch(last - word);
    }
}

/* The goal's bits in the columns of the start's band, which begins `by` columns before its own. */
INLINE uint64_t probe_facing(uint64_t turned, int by)
{
    return by >= 0 ? bits_reversed(turned) << by : bits_reversed(turned) >> -by;
}

/* Returns what a solver would if it finds a route, and otherwise GAVE_UP. The goal cell must be
 * free. */
INLINE int sweep_probe(const pivot_board *board, void *workspace, pivot_path *path)
{
    const int rows = board->rows, cols = board->cols, half = rows / 2;
    const int last_byte = probe_last_byte(board), goal_col = 8 * last_byte + 64 - cols;
    probe_notes *notes = path ? workspace : NULL;
    probe_prefetch(board);
    probe p = probe_begin(board, goal_col, notes);
    for (int row = 1, end; row < half; row = end) {
        end = row + PROBE_STRETCH < half ? row + PROBE_STRETCH : half;
        if (last_byte > 0) {
            const int middle = (row + end) * cols / (2 * rows);
            const int bytes = (middle < 28 ? 0 : (middle - 28) / 8) - p.byte;
            if (bytes >= 8)
                return GAVE_UP;
            p = (probe){p.byte + bytes, p.block >> 8 * bytes, probe_uprights(p) >> 8 * bytes};
        }
        p = probe_rows(p, board, row, end, notes);
        const both_ends alive = p.block | p.slid;
        if (!alive[FROM_START] || !alive[FROM_GOAL])
            return GAVE_UP;
    }

    /* Both end on the same two rows, which every route crosses upright or inside a block. */
    const probe goal = p, start = rows % 2 ? probe_rows(p, board, half, half + 1, notes) : p;
    const uint64_t uprights[2] = {probe_uprights(start)[FROM_START],
                                  probe_uprights(goal)[FROM_GOAL]};
    const int apart = 8 * (last_byte - 2 * p.byte), moves = rows + cols - 3;
    if (apart >= 64)
        return GAVE_UP;
    const uint64_t same_pose = uprights[FROM_START] & probe_facing(uprights[FROM_GOAL], apart);
    const uint64_t same_block =
        start.block[FROM_START] & probe_facing(goal.block[FROM_GOAL] << 1, apart);
    if (!(same_pose | same_block))
        return GAVE_UP;
    if (!path)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;

    /* Each search entered a shared block by its own left pose, or else by its own top one. */
    const int col = __builtin_ctzll(same_pose ? same_pose : same_block);
    const int turned_col = 63 + apart - col - !same_pose, moved = 8 * p.byte;
    const pivot_pose last[2] = {
        {(rows - 1) / 2, moved + col, uprights[FROM_START] >> col & 1},
        {half - 1, moved + turned_col, uprights[FROM_GOAL] >> turned_col & 1}};
    probe_trace(notes, last, goal_col, board, path->poses);
    return moves;
}

#endif
