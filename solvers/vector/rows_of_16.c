/* small/rows.h for boards of up to 16x16, in two vectors. Each half of one is eight rows of an end.
 */
#include "simd/batch.h"
#include "vector/attempts.h"
#include "window/sheet.h"

#if VECTOR_BITS >= 256
typedef slab rows;
enum { MOST_VECTORS = 2 };
#include "small/rows.h"

INLINE rows cells_of(const pivot_board *board, int v, int count)
{
    (void)count;
    half_patch upper[4], lower[4]; /* the guard words follow a row of one word */
    cut_words(upper, board_row(board, 0), 1, 8);
    cut_words(lower, board_row(board, 8), 1, 8);
    const half_patch cells = v ? SHUFFLE(upper[0], lower[0], 1, 3, 5, 7, 9, 11, 13, 15)
                               : SHUFFLE(upper[0], lower[0], 0, 2, 4, 6, 8, 10, 12, 14);
    return slab_of(cells, cells);
}

INLINE rows goal_row(int row, uint64_t bits, int v, int count)
{
    (void)count;
    const rows numbers = {16, 16, 16, 16, 16, 16, 16, 16, 0, 2, 4, 6, 8, 10, 12, 14};
    return (rows)(numbers + (uint16_t)v == (uint16_t)row) & (uint16_t)bits;
}

INLINE rows rows_next(rows x)
{
    return HALF_SLICE(x, (rows){0}, 1);
}

INLINE rows rows_previous(rows x)
{
    return HALF_SLICE((rows){0}, x, 7);
}

INLINE rows other_end(rows x)
{
    typedef uint64_t words __attribute__((vector_size(32)));
    return (rows)SHUFFLE((words)x, (words)x, 2, 3, 0, 1);
}

INLINE bool either_end_has_any(rows x)
{
    return patch_any((patch){{x}});
}

INLINE bool each_end_has_any(rows x)
{
    return !empty_halves((patch){{x}}, (patch){{x}});
}

int rows_of_16_distance(const pivot_board *board)
{
    return rows_distance(board, MOST_VECTORS);
}
#else
/* Narrower vectors gain nothing over the search that also gives a route. */
#include "window/one_patch.h"

int rows_of_16_distance(const pivot_board *board)
{
    return one_patch_search(board, NULL, NULL);
}
#endif
