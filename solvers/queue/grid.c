#include "queue/grid.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "rows of bits are read a byte at a time");

/* cells_of[b][i] is bit i of b. */
#define BITS_1(...)    \
    {0, __VA_ARGS__},  \
    {                  \
        1, __VA_ARGS__ \
    }
#define BITS_2(...) BITS_1(0, __VA_ARGS__), BITS_1(1, __VA_ARGS__)
#define BITS_3(...) BITS_2(0, __VA_ARGS__), BITS_2(1, __VA_ARGS__)
#define BITS_4(...) BITS_3(0, __VA_ARGS__), BITS_3(1, __VA_ARGS__)
#define BITS_5(...) BITS_4(0, __VA_ARGS__), BITS_4(1, __VA_ARGS__)
#define BITS_6(...) BITS_5(0, __VA_ARGS__), BITS_5(1, __VA_ARGS__)
#define BITS_7(...) BITS_6(0, __VA_ARGS__), BITS_6(1, __VA_ARGS__)
static const uint8_t cells_of[256][8] = {BITS_7(0), BITS_7(1)};

grid pivot_grid_unpack(const pivot_board *board, uint8_t *memory)
{
    const int rows = board->rows, cols = board->cols;
    const ptrdiff_t stride = cols + 1, row_bytes = board->words * (ptrdiff_t)sizeof(uint64_t);
    const uint8_t *bits = (const uint8_t *)board_row(board, -1);
    uint8_t *cells = memory;

    /* The board's guard words supply the two rows of walls. What a row writes past its end, the
     * next row overwrites. */
    for (int row = -1; row <= rows; row++, bits += row_bytes, cells += stride) {
        for (ptrdiff_t i = 0; 8 * i < cols; i++)
            memcpy(cells + 8 * i, cells_of[bits[i]], 8);
        cells[cols] = 0;
    }
    return (grid){.is_free = memory, .stride = stride};
}
