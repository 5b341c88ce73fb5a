/* Which method suits a board, judged by its shape and a sample of its rows.
 *
 * The limits are where the methods' times cross, on all the families at shapes from 17x2 to
 * 1024x40 and 500x500. scripts/shapes times `auto` on such a range. */
#ifndef PIVOT_AUTO_CHOICE_H
#define PIVOT_AUTO_CHOICE_H

#include "auto/sample.h"
#include "small/sizes.h"

typedef enum { BY_BFS, BY_SWEEP, BY_JUMP, BY_WINDOW } method;

/* Whether the start can only slide along the first row, to a wall in its first word. `bfs` then
 * ends at once. */
INLINE bool cannot_leave_first_row(const pivot_board *board)
{
    const uint64_t first = *board_row(board, 0), reached = first & ~(first + 1);
    return reached != UINT64_MAX && !BLOCKS_IN(reached, *board_row(board, 1));
}

/* On such a board `bfs` can end in the time that the others need to start. */
INLINE bool is_small_and_thin(const pivot_board *board)
{
    enum { FEW_ROWS = 6, FEW_COLS = 8, FEW_CELLS = 320 };
    return (board->rows <= FEW_ROWS || board->cols <= FEW_COLS) &&
           board->rows * board->cols <= FEW_CELLS;
}

/* Passages one cell wide that turn every few cells, as they must to cross a narrow board. `jump`
 * stops at every turn, and `bfs` has few poses and easy branches. Corridors two cells wide have
 * more blocks than these. */
INLINE bool has_only_short_jumps(sample s, const pivot_board *board)
{
    enum { LEAST_CELLS_PER_BLOCK = 6, MOST_CELLS_PER_BLOCK = 8 };
    const int free_cells = s.cells - s.walls;
    return board->cols <= NARROW_BOARD && free_cells > s.blocks * LEAST_CELLS_PER_BLOCK &&
           free_cells < s.blocks * MOST_CELLS_PER_BLOCK;
}

/* Corridors have neither open space nor random walls. */
INLINE bool is_corridors(sample s)
{
    enum { WORDS_PER_SQUARE = 16, CELLS_PER_CHECK = 66 };
    return s.roomy_words * WORDS_PER_SQUARE <= s.words && s.checks * CELLS_PER_CHECK <= s.cells;
}

/* The most walls, in percent, among which a sweep is the fastest. A long board has less room for
 * moves that gain, so it needs more layers. On a small one a pass costs less than `window`'s start.
 * On a narrow one a pass does little for each row. */
INLINE int sweep_walls(const pivot_board *board)
{
    enum { IF_SQUARE = 27, WITH_ONE_WORD = 180, AT_LEAST = 3, NARROW = 5 };
    const int short_side = board->rows < board->cols ? board->rows : board->cols;
    const int long_side = board->rows + board->cols - short_side;
    const int walls =
        IF_SQUARE - (long_side / short_side - 1) + WITH_ONE_WORD / (board->rows * board->words);
    const int least = board->cols > NARROW ? AT_LEAST : 0;
    return walls > least ? walls : least;
}

/* Random walls, and the corridors of a maze, have many corners: 2x2 squares with one wall or three.
 * Their routes are short for the board's size. Passages one cell wide have corners too, but few
 * blocks. */
INLINE bool has_short_route(const pivot_board *board)
{
    enum { PAIRS = 6, CELLS_PER_CORNER = 12, CELLS_PER_BLOCK = 10 };
    const uint64_t *row = board->storage + BOARD_GUARD_WORDS + (board->rows - PAIRS) / 2;
    const uint64_t squares = board_last_word_mask(board) >> 1;
    int corners = 0, blocks = 0;
#pragma GCC unroll 6
    for (int i = 0; i < PAIRS; i++) {
        const uint64_t differ = row[i] ^ row[i + 1];
        corners += __builtin_popcountll((differ ^ differ >> 1) & squares);
        blocks += __builtin_popcountll(BLOCKS_IN(row[i], row[i + 1]));
    }
    const int cells = PAIRS * board->cols;
    return corners * CELLS_PER_CORNER > cells && blocks * CELLS_PER_BLOCK > cells;
}

/* The time of a search `in_registers` follows the answer, so only long corridors defeat it. */
INLINE method method_for(const pivot_board *board, bool in_registers)
{
    if (in_registers && (is_small_and_thin(board) || has_short_route(board)))
        return BY_WINDOW;
    if (is_small_and_thin(board))
        return BY_BFS;
    const sample s = sample_of(board);
    if (is_corridors(s))
        return has_only_short_jumps(s, board) ? BY_BFS : BY_JUMP;
    return !in_registers && 100 * s.walls <= sweep_walls(board) * s.cells ? BY_SWEEP : BY_WINDOW;
}

#endif
