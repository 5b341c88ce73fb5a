/* A board on which `bfs` has little to do, and a search from the goal has much. */
#ifndef PIVOT_TESTS_NARROW_START_H
#define PIVOT_TESTS_NARROW_START_H

#include "unit.h"

#include <pivot/board.h>

/* A passage one cell wide runs along the top to column `turn`, and back along row 3. At its end it
 * is closed, or leads down into the rest of the board, which has no walls. The board needs 7 rows,
 * and `turn` lies from 4 to cols - 1. */
static inline pivot_board *narrow_start_board(int rows, int cols, int turn, bool leads_on)
{
    pivot_board *board = pivot_board_new(rows, cols, NULL);
    assert_non_null(board);
    for (int row = 0; row < 6; row++)
        for (int col = 0; col < cols; col++) {
            const bool passage = (row == 0 || row == 3) && col <= turn;
            const bool bend = row < 4 && (col == turn - 1 || col == turn);
            const bool exit = leads_on && row > 3 && col < 2;
            pivot_board_set_wall(board, row, col, !(passage || bend || exit));
        }
    return board;
}

/* Frees the board. The new one has a free block at the start, in which the robot can turn. */
static inline pivot_board *transposed(pivot_board *board)
{
    const int rows = pivot_board_cols(board), cols = pivot_board_rows(board);
    pivot_board *other = pivot_board_new(rows, cols, NULL);
    assert_non_null(other);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++)
            pivot_board_set_wall(other, y, x, (y > 1 || x > 1) && pivot_board_is_wall(board, x, y));
    pivot_board_free(board);
    return other;
}

#endif
