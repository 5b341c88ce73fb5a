/* The boards whose distance is found with all of the search in registers. */
#ifndef PIVOT_SMALL_SIZES_H
#define PIVOT_SMALL_SIZES_H

#include "board/layout.h"
#include "simd/lanes.h"

/* With more of them, `sweep` and `window` do less work. */
enum { MOST_ROW_VECTORS = LANES == 8 ? 4 : 6 };

INLINE bool has_sides_up_to(const pivot_board *board, int side)
{
    return board->rows <= side && board->cols <= side;
}

INLINE bool fits_rows_of_32(const pivot_board *board)
{
    return board->cols <= 32 && board->rows <= MOST_ROW_VECTORS * LANES;
}

#endif
