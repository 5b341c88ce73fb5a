#include "lanes.h"

#include "board/layout.h"

void pivot_lanes_place(random_stream *random, int side, int count, int *starts)
{
    for (int lane = 0; lane < count; lane++)
        starts[lane] = lane * LANE_PITCH;
    for (int spare = side + 1 - count * LANE_PITCH; spare > 0; spare--)
        for (int lane = 1 + random_below(random, count - 1); lane < count; lane++)
            starts[lane]++;
}

void pivot_carve(pivot_board *board, int row, int col, int height, int width)
{
    while (width > 0) {
        const int room = 64 - col % 64, span = width < room ? width : room;
        const uint64_t bits = UINT64_MAX >> (64 - span) << col % 64;
        for (int r = row; r < row + height; r++)
            board_row_to_write(board, r)[col / 64] |= bits;
        col += span;
        width -= span;
    }
}
