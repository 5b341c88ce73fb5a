/* The board in memory, for code inside libpivot. Programs outside use the accessors. */
#ifndef PIVOT_BOARD_LAYOUT_H
#define PIVOT_BOARD_LAYOUT_H

#include <pivot/board.h>

#include <stdalign.h>

/* Zero words before the first row and after the last: a whole row of the widest board, so that a
 * solver may read one row beyond either edge, or finish a vector load, and find only walls. */
enum { BOARD_GUARD_WORDS = PIVOT_MAX_SIDE / 64 };

struct pivot_board {
    int rows, cols;
    int words; /* per row; rows follow one another with no gap */
    alignas(64) uint64_t storage[];
};

/* A set bit is a free cell. */
static inline const uint64_t *board_row(const pivot_board *board, int row)
{
    return board->storage + BOARD_GUARD_WORDS + (ptrdiff_t)row * board->words;
}

static inline uint64_t *board_row_to_write(pivot_board *board, int row)
{
    return board->storage + BOARD_GUARD_WORDS + (ptrdiff_t)row * board->words;
}

/* The cell must be on the board. */
static inline bool board_is_free(const pivot_board *board, int row, int col)
{
    return board_row(board, row)[col >> 6] >> (col & 63) & 1;
}

/* The bits of a row's last word that are cells. */
static inline uint64_t board_last_word_mask(const pivot_board *board)
{
    return UINT64_MAX >> (-board->cols & 63);
}

#endif
