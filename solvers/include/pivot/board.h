/* The board: a grid of free cells and walls. Rows and columns count from 0. */
#ifndef PIVOT_BOARD_H
#define PIVOT_BOARD_H

#include <pivot/error.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { PIVOT_MIN_SIDE = 2, PIVOT_MAX_SIDE = 1024 };

typedef struct pivot_board pivot_board;

/* A board with no walls. NULL if a side is out of range or memory runs out. */
pivot_board *pivot_board_new(int rows, int cols, pivot_error *error);
pivot_board *pivot_board_copy(const pivot_board *board, pivot_error *error);
void pivot_board_free(pivot_board *board);

int pivot_board_rows(const pivot_board *board);
int pivot_board_cols(const pivot_board *board);
int pivot_board_walls(const pivot_board *board);
bool pivot_board_equal(const pivot_board *a, const pivot_board *b);

/* Every cell outside the board counts as a wall. */
bool pivot_board_is_wall(const pivot_board *board, int row, int col);

/* The setters ignore cells outside the board. */
void pivot_board_set_wall(pivot_board *board, int row, int col, bool wall);
void pivot_board_fill(pivot_board *board, bool wall);

/* A row as (cols + 63) / 64 words: bit c % 64 of word c / 64 is set if column c is FREE.
 * Bits past the last column read as 0, and are ignored when set. `row` must be on the board. */
const uint64_t *pivot_board_row(const pivot_board *board, int row);
void pivot_board_set_row(pivot_board *board, int row, const uint64_t *free_bits);

#ifdef __cplusplus
}
#endif
#endif
