#include "board/layout.h"

#include <stdlib.h>
#include <string.h>

static size_t board_bytes(int rows, int words)
{
    const size_t storage = ((size_t)rows * words + 2 * BOARD_GUARD_WORDS) * sizeof(uint64_t);
    return (sizeof(pivot_board) + storage + 63) & ~(size_t)63;
}

static pivot_board *walled_board(int rows, int cols, pivot_error *error)
{
    const int words = (cols + 63) / 64;
    pivot_board *board = aligned_alloc(alignof(pivot_board), board_bytes(rows, words));
    if (!board) {
        pivot_fail(error, "out of memory for a %dx%d board", rows, cols);
        return NULL;
    }
    memset(board, 0, board_bytes(rows, words));
    board->rows = rows;
    board->cols = cols;
    board->words = words;
    return board;
}

pivot_board *pivot_board_new(int rows, int cols, pivot_error *error)
{
    if (rows > PIVOT_MAX_SIDE || cols > PIVOT_MAX_SIDE) {
        pivot_fail(error, "%dx%d is past the limit of %d cells per side", rows, cols,
                   PIVOT_MAX_SIDE);
        return NULL;
    }
    if (rows < PIVOT_MIN_SIDE || cols < PIVOT_MIN_SIDE) {
        pivot_fail(error, "%dx%d is too small: a board has at least %d rows and %d columns", rows,
                   cols, PIVOT_MIN_SIDE, PIVOT_MIN_SIDE);
        return NULL;
    }
    pivot_board *board = walled_board(rows, cols, error);
    if (board)
        pivot_board_fill(board, false);
    return board;
}

pivot_board *pivot_board_copy(const pivot_board *board, pivot_error *error)
{
    pivot_board *copy = walled_board(board->rows, board->cols, error);
    if (copy)
        memcpy(copy, board, board_bytes(board->rows, board->words));
    return copy;
}

void pivot_board_free(pivot_board *board)
{
    free(board);
}

int pivot_board_rows(const pivot_board *board)
{
    return board->rows;
}

int pivot_board_cols(const pivot_board *board)
{
    return board->cols;
}

int pivot_board_walls(const pivot_board *board)
{
    int walls = board->rows * board->cols;
    for (int i = 0; i < board->rows * board->words; i++)
        walls -= __builtin_popcountll(board_row(board, 0)[i]);
    return walls;
}

bool pivot_board_equal(const pivot_board *a, const pivot_board *b)
{
    return a->rows == b->rows && a->cols == b->cols &&
           memcmp(board_row(a, 0), board_row(b, 0), sizeof(uint64_t) * a->rows * a->words) == 0;
}

static bool on_board(const pivot_board *board, int row, int col)
{
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols;
}

bool pivot_board_is_wall(const pivot_board *board, int row, int col)
{
    return !on_board(board, row, col) || !board_is_free(board, row, col);
}

void pivot_board_set_wall(pivot_board *board, int row, int col, bool wall)
{
    if (!on_board(board, row, col))
        return;
    uint64_t *word = board_row_to_write(board, row) + (col >> 6);
    const uint64_t bit = UINT64_C(1) << (col & 63);
    *word = wall ? *word & ~bit : *word | bit;
}

void pivot_board_fill(pivot_board *board, bool wall)
{
    memset(board_row_to_write(board, 0), wall ? 0 : 0xff,
           sizeof(uint64_t) * board->rows * board->words);
    for (int row = 0; row < board->rows; row++)
        board_row_to_write(board, row)[board->words - 1] &= board_last_word_mask(board);
}

const uint64_t *pivot_board_row(const pivot_board *board, int row)
{
    return board_row(board, row);
}

void pivot_board_set_row(pivot_board *board, int row, const uint64_t *free_bits)
{
    if (row < 0 || row >= board->rows)
        return;
    uint64_t *words = board_row_to_write(board, row);
    memmove(words, free_bits, sizeof(uint64_t) * board->words);
    words[board->words - 1] &= board_last_word_mask(board);
}
