/* The search of one_word.h, on a board that needs a few vectors and still stays in registers.
 *
 * Each vector has rows of both ends. Of n vectors, row r is in number r % n. So the row below is at
 * the same place in the next vector, and only the last vector needs its rows moved.
 *
 * The file that includes this chooses the layout of a vector. It defines the type `rows`, the
 * number MOST_VECTORS, and the functions that are declared here. */
#ifndef PIVOT_SMALL_ROWS_H
#define PIVOT_SMALL_ROWS_H

#include "board/layout.h"
#include "common/inline.h"

#include <pivot/solver.h>

/* The free cells of vector v, the same for both ends. */
INLINE rows cells_of(const pivot_board *board, int v, int count);

/* Vector v of a set that has only these bits of this row, for the goal. */
INLINE rows goal_row(int row, uint64_t bits, int v, int count);

/* Each row takes the value of the next, or of the one before, of its own end. */
INLINE rows rows_next(rows x);
INLINE rows rows_previous(rows x);

INLINE rows other_end(rows x);
INLINE bool either_end_has_any(rows x);
INLINE bool each_end_has_any(rows x);

#define UNROLLED _Pragma("GCC unroll 8")

typedef struct {
    rows flat[MOST_VECTORS], upright[MOST_VECTORS];
} row_poses;

typedef struct {
    row_poses fits;
    rows block[MOST_VECTORS];
} row_terrain;

INLINE rows row_below(const rows *set, int v, int count)
{
    return v + 1 < count ? set[v + 1] : rows_next(set[0]);
}

INLINE rows row_above(const rows *set, int v, int count)
{
    return v > 0 ? set[v - 1] : rows_previous(set[count - 1]);
}

INLINE void rows_begin(row_terrain *t, row_poses *ends, const pivot_board *board, int count)
{
    const uint64_t goal = UINT64_C(1) << (board->cols - 1);
    rows cells[MOST_VECTORS];
    UNROLLED
    for (int v = 0; v < count; v++)
        cells[v] = cells_of(board, v, count);
    UNROLLED
    for (int v = 0; v < count; v++) {
        t->fits.flat[v] = cells[v] & cells[v] >> 1;
        t->fits.upright[v] = cells[v] & row_below(cells, v, count);
        t->block[v] = t->fits.upright[v] & t->fits.upright[v] >> 1;
        ends->flat[v] = t->fits.flat[v] & goal_row(board->rows - 1, goal >> 1, v, count);
        ends->upright[v] = t->fits.upright[v] & goal_row(board->rows - 2, goal, v, count);
    }
    ends->flat[0] |= (rows){1};
}

/* The rule of tile_step in simd/strips.h. */
INLINE row_poses rows_step(const row_terrain *t, const row_poses *from, int count)
{
    const rows *flat = from->flat, *upright = from->upright;
    rows entered[MOST_VECTORS];
    row_poses to = {0};
    UNROLLED
    for (int v = 0; v < count; v++)
        entered[v] =
            t->block[v] & (flat[v] | upright[v] | upright[v] >> 1 | row_below(flat, v, count));
    UNROLLED
    for (int v = 0; v < count; v++) {
        const rows slid_flat = t->fits.flat[v] & ((flat[v] + flat[v]) | flat[v] >> 1);
        const rows slid_upright =
            t->fits.upright[v] & (row_above(upright, v, count) | row_below(upright, v, count));
        to.flat[v] = slid_flat | entered[v] | row_above(entered, v, count);
        to.upright[v] = slid_upright | entered[v] | (entered[v] + entered[v]);
    }
    return to;
}

/* Whether one end in `a` shares a pose with the other in `b`. */
INLINE bool rows_meet(const row_poses *a, const row_poses *b, int count)
{
    rows shared = {0};
    UNROLLED
    for (int v = 0; v < count; v++)
        shared |= (a->flat[v] & other_end(b->flat[v])) | (a->upright[v] & other_end(b->upright[v]));
    return either_end_has_any(shared);
}

INLINE bool each_end_differs(const row_poses *a, const row_poses *b, int count)
{
    rows differ = {0};
    UNROLLED
    for (int v = 0; v < count; v++)
        differ |= (a->flat[v] ^ b->flat[v]) | (a->upright[v] ^ b->upright[v]);
    return each_end_has_any(differ);
}

/* `count` is the number of vectors, and must be a constant. */
INLINE int rows_distance(const pivot_board *board, int count)
{
    row_terrain ground = {0};
    row_poses now = {0};
    rows_begin(&ground, &now, board, count);
    int moves = 1; /* the next answer to try. None is below rows + cols - 3 */
    for (; moves + 1 < board->rows + board->cols - 3; moves += 2)
        now = rows_step(&ground, &now, count);
    /* Ends that meet in an odd number of moves also share a pose one step later. */
    for (;; moves += 4) {
        const row_poses next = rows_step(&ground, &now, count);
        if (rows_meet(&next, &next, count))
            return moves + !rows_meet(&now, &next, count);
        const row_poses last = rows_step(&ground, &next, count);
        if (rows_meet(&last, &last, count))
            return moves + 2 + !rows_meet(&next, &last, count);
        if (!each_end_differs(&now, &last, count))
            return PIVOT_NO_ROUTE;
        now = last;
    }
}

#endif
