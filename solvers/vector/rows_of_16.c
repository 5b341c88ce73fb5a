/* small/rows.h for boards of up to 16x16, in two vectors. Each half of one is eight rows of an end.
 */
#include "simd/batch.h"
#include "vector/attempts.h"

#if VECTOR_BITS >= 256
typedef slab rows;
typedef uint64_t words __attribute__((vector_size(32)));
enum { MOST_VECTORS = 2 };
#include "small/rows.h"

INLINE rows cells_of(const pivot_board *board, int v, int count)
{
    (void)count;
    /* Lane i gets rows i, i + 4, i + 8 and i + 12. The guard words follow the last row. */
    words cells = {0};
    UNROLLED
    for (ptrdiff_t i = 0; i < 4; i++) {
        words four;
        memcpy(&four, board_row(board, 0) + 4 * i, sizeof four);
        cells |= four << 16 * i;
    }
    const rows first = (rows)SHUFFLE(cells, cells, 0, 1, 0, 1),
               last = (rows)SHUFFLE(cells, cells, 2, 3, 2, 3);
    return v ? SHUFFLE(first, last, 4, 20, 5, 21, 6, 22, 7, 23, 12, 28, 13, 29, 14, 30, 15, 31)
             : SHUFFLE(first, last, 0, 16, 1, 17, 2, 18, 3, 19, 8, 24, 9, 25, 10, 26, 11, 27);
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

#ifdef __AVX2__
    return (rows)SWAPPED(x);
#else
    return (rows)SHUFFLE((words)x, (words)x, 2, 3, 0, 1);
#endif
}

INLINE bool either_end_has_any(rows x)
{
    return patch_any((patch){{x}});
}

INLINE bool each_end_has_any(rows x)
{
    return !empty_halves((patch){{x}}, (patch){{x}});
}

SPARING_REGISTERS int rows_of_16_distance(const pivot_board *board)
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
