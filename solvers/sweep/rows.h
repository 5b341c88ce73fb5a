/* One layer of detour cost over one row of bits.
 *
 * Treat each free 2x2 block as a place of its own between its four poses. The charges are then:
 *
 *   0  a slide right or down; into a block from its top or left pose; out to its bottom or right
 *   1  into a block from its bottom or right pose; out to its top or left
 *   2  a slide left or up
 *
 * Free steps lead only right or down. So layer k of a row follows from layer k of the row above,
 * and from layers k - 1 and k - 2 of itself and the row below, which a pass from the top has not
 * yet overwritten. Rows are opened as the search first comes to them: nothing is cleared. */
#ifndef PIVOT_SWEEP_ROWS_H
#define PIVOT_SWEEP_ROWS_H

#include "board/layout.h"
#include "common/inline.h"

enum { SWEEP_MAX_WORDS = PIVOT_MAX_SIDE / 64 };

/* A bit for each of 64 anchor columns. */
typedef struct {
    uint64_t flat, upright, block;
} sweep_places;

/* 64 columns of one row. */
typedef struct {
    sweep_places fits;
    sweep_places reached;                   /* by the last layer */
    uint64_t earlier_flat, earlier_upright; /* by the one before it */
} sweep_word;

/* For a path: 1 + cost % 3 of each reached pose, as two planes of bits. */
typedef struct {
    uint64_t flat[2], upright[2];
} sweep_labels;

/* Passed by value to inlined code, so that a constant `words` or `labels` specialises it. */
typedef struct {
    const pivot_board *board;
    sweep_word *state;
    sweep_labels *labels; /* NULL without a path */
    int words;
} sweep;

/* What the row above has reached in this layer. */
typedef struct {
    uint64_t upright[SWEEP_MAX_WORDS], block[SWEEP_MAX_WORDS];
} sweep_above;

static inline size_t sweep_rows_size(int rows, int cols, bool want_path)
{
    const size_t words = (size_t)(rows + 1) * ((cols + 63) / 64);
    return words * (sizeof(sweep_word) + (want_path ? sizeof(sweep_labels) : 0));
}

INLINE sweep sweep_in(void *workspace, const pivot_board *board, int words, bool want_path)
{
    sweep_word *state = workspace;
    void *rest = state + (ptrdiff_t)(board->rows + 1) * words;
    return (sweep){board, state, want_path ? rest : NULL, words};
}

INLINE sweep_word *sweep_row_at(sweep s, int row)
{
    return s.state + (ptrdiff_t)row * s.words;
}

/* The seeds, which must fit, and all that lies right of one in the same run of `fits`. Adding a
 * seed to its run carries through the rest of the run, and leaves zeros there. */
INLINE uint64_t sweep_run_right(uint64_t seeds, uint64_t fits)
{
    return seeds | (fits & ~(fits + seeds));
}

/* Closes a word under the free steps: from `paid`, from above and from the left. */
INLINE sweep_places sweep_close(sweep_places fits, sweep_places paid, sweep_places left,
                                sweep_above *above, int w)
{
    const uint64_t flat =
        sweep_run_right(paid.flat | (left.flat >> 63 & fits.flat) | above->block[w], fits.flat);
    const uint64_t upright = paid.upright | left.block >> 63 | (above->upright[w] & fits.upright);
    const uint64_t block = sweep_run_right((paid.block | upright | flat) & fits.block, fits.block);
    above->upright[w] = upright | block << 1;
    above->block[w] = block;
    return (sweep_places){flat, above->upright[w], block};
}

INLINE void sweep_label(sweep_labels *labels, uint64_t flat, uint64_t upright, int layer)
{
    for (int plane = 0; plane < 2; plane++)
        if ((1 + layer % 3) >> plane & 1) {
            labels->flat[plane] |= flat;
            labels->upright[plane] |= upright;
        }
}

/* Readies `above` for a pass that starts at this row. Over row 0 stands an imaginary block, whose
 * bottom pose is the start. */
INLINE void sweep_start_at(sweep s, int row, sweep_above *above)
{
    for (int w = 0; w < s.words; w++) {
        above->upright[w] = row ? sweep_row_at(s, row - 1)[w].reached.upright : 0;
        above->block[w] = row ? sweep_row_at(s, row - 1)[w].reached.block : w == 0;
    }
}

/* What the charged steps add to word w of an open row in the next layer. */
INLINE sweep_places sweep_paid(sweep s, int row, int w)
{
    const sweep_word *here = sweep_row_at(s, row) + w, *below = here + s.words;
    const bool more = w + 1 < s.words;
    const uint64_t slid_left = here->earlier_flat >> 1 | (more ? here[1].earlier_flat << 63 : 0);
    const uint64_t from_right =
        here->reached.upright >> 1 | (more ? here[1].reached.upright << 63 : 0);
    return (sweep_places){.flat = here->reached.block | (slid_left & here->fits.flat),
                          .upright =
                              here->reached.block | (below->earlier_upright & here->fits.upright),
                          .block = below->reached.flat | from_right};
}

/* Takes an open row from layer - 1 to `layer`. True if that reached anything new. */
INLINE bool sweep_advance(sweep s, int row, int layer, sweep_above *above)
{
    sweep_places now = {0};
    uint64_t added = 0;
    for (int w = 0; w < s.words; w++) {
        sweep_word *here = sweep_row_at(s, row) + w;
        const sweep_places was = here->reached;
        now = sweep_close(here->fits, sweep_paid(s, row, w), now, above, w);
        here->earlier_flat = was.flat;
        here->earlier_upright = was.upright;
        here->reached = now;
        added |= (now.flat ^ was.flat) | (now.upright ^ was.upright) | (now.block ^ was.block);
        if (s.labels)
            sweep_label(s.labels + (here - s.state), now.flat ^ was.flat, now.upright ^ was.upright,
                        layer);
    }
    return added != 0;
}

INLINE uint64_t sweep_flat_fits(const uint64_t *cells, int w, int words)
{
    return cells[w] & (cells[w] >> 1 | (w + 1 < words ? cells[w + 1] << 63 : 0));
}

INLINE bool sweep_leads_down(sweep s, const sweep_above *above, int row)
{
    uint64_t any = row == 0;
    for (int w = 0; w < s.words; w++)
        any |= above->upright[w]; /* a reached block has a reached right pose */
    return any != 0;
}

/* Ends a pass: opens rows from `depth` on, for as long as the layer leads down. Returns the new
 * number of open rows. Nothing upright fits in the last row, so that needs no test. */
INLINE int sweep_open(sweep s, int depth, int layer, sweep_above *above)
{
    const uint64_t *cells = board_row(s.board, depth);
    for (; sweep_leads_down(s, above, depth); depth++, cells += s.words) {
        const uint64_t *below = cells + s.words;
        sweep_places now = {0};
        for (int w = 0; w < s.words; w++) {
            sweep_word *here = sweep_row_at(s, depth) + w;
            const uint64_t flat = sweep_flat_fits(cells, w, s.words);
            const sweep_places fits = {flat, cells[w] & below[w],
                                       flat & sweep_flat_fits(below, w, s.words)};
            now = sweep_close(fits, (sweep_places){0}, now, above, w);
            *here = (sweep_word){.fits = fits, .reached = now};
            if (s.labels) {
                s.labels[here - s.state] = (sweep_labels){0};
                sweep_label(s.labels + (here - s.state), now.flat, now.upright, layer);
            }
        }
    }
    for (int w = 0; w < s.words; w++) { /* all that the last open row reads of the next */
        sweep_row_at(s, depth)[w].reached.flat = 0;
        sweep_row_at(s, depth)[w].earlier_upright = 0;
    }
    return depth;
}

INLINE bool sweep_flat_goal(sweep s)
{
    const int col = s.board->cols - 2;
    return sweep_row_at(s, s.board->rows - 1)[col / 64].reached.flat >> col % 64 & 1;
}

INLINE bool sweep_at_goal(sweep s, int depth)
{
    const int rows = s.board->rows, col = s.board->cols - 1;
    return depth == rows && (sweep_flat_goal(s) ||
                             sweep_row_at(s, rows - 2)[col / 64].reached.upright >> col % 64 & 1);
}

#endif
