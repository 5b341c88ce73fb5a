/* small/rows.h for boards of up to 32 columns. Each 64-bit lane is a row of the start and of the
 * goal. */
#include "small/sizes.h"
#include "vector/attempts.h"

typedef uint32_t rows __attribute__((vector_size(sizeof(lanes))));
enum { MOST_VECTORS = MOST_ROW_VECTORS };
#include "small/rows.h"

INLINE rows cells_of(const pivot_board *board, int v, int count)
{
    const uint64_t *first = board_row(board, v); /* the guard words follow the last row */
    uint64_t words[LANES];
    UNROLLED
    for (ptrdiff_t lane = 0; lane < LANES; lane++)
        words[lane] = first[lane * count];
    lanes cells;
    memcpy(&cells, words, sizeof cells);
    return (rows)(cells | cells << 32);
}

INLINE rows goal_row(int row, uint64_t bits, int v, int count)
{
    const lanes numbers = (lanes){LANES_FROM(0)} * (uint64_t)count + (uint64_t)v;
    return (rows)((lanes)(numbers == (uint64_t)row) & bits << 32);
}

INLINE rows rows_next(rows x)
{
    return (rows)lanes_next((lanes)x, (lanes){0});
}

INLINE rows rows_previous(rows x)
{
    return (rows)lanes_previous((lanes){0}, (lanes)x);
}

/* One direction is enough, since a route has a pose at every distance. */
INLINE rows other_end(rows x)
{
    return (rows)((lanes)x >> 32);
}

INLINE bool either_end_has_any(rows x)
{
    return lanes_any((lanes)x);
}

INLINE bool each_end_has_any(rows x)
{
    return lanes_any((lanes)x << 32) && lanes_any((lanes)x >> 32);
}

SPARING_REGISTERS int rows_of_32_distance(const pivot_board *board)
{
    const int count = (board->rows + LANES - 1) / LANES;
    return count <= 2                        ? rows_distance(board, 2)
           : count == 3                      ? rows_distance(board, 3)
           : count == 4 || MOST_VECTORS == 4 ? rows_distance(board, 4)
           : count == 5                      ? rows_distance(board, MOST_VECTORS - 1)
                                             : rows_distance(board, MOST_VECTORS);
}
