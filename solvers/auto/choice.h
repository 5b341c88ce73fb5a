/* Which method suits a board, judged by its shape and a sample of its rows.
 *
 * The limits are where the methods' times cross, on all the families at shapes from 17x2 to
 * 1024x40 and 500x500. scripts/shapes times `auto` on such a range. */
#ifndef PIVOT_AUTO_CHOICE_H
#define PIVOT_AUTO_CHOICE_H

#include "board/layout.h"
#include "common/inline.h"
#include "small/sizes.h"

typedef enum { BY_BFS, BY_SWEEP, BY_JUMP, BY_WINDOW } method;

/* Bands of three rows, spread evenly over the board. */
typedef struct {
    int bands, cells, walls;
    int roomy_words; /* those of a band that hold a free 3x3 square */
    int blocks;      /* free 2x2 squares */
    int checks;      /* 2x2 squares with walls on just one diagonal, which mark random walls */
} sample;

INLINE int checks_in(uint64_t row, uint64_t next)
{
    const uint64_t differ = row ^ next;
    return __builtin_popcountll(differ & differ >> 1 & (row ^ row >> 1));
}

INLINE int blocks_in(uint64_t row, uint64_t next)
{
    const uint64_t both = row & next;
    return __builtin_popcountll(both & both >> 1);
}

INLINE sample sample_of(const pivot_board *board)
{
    enum { LEAST_BANDS = 8, WIDEST_GAP = 13 };
    const int rows = board->rows, words = board->words, even = rows / LEAST_BANDS;
    const int gap = even < 3 ? 3 : even > WIDEST_GAP ? WIDEST_GAP : even;
    sample s = {0};
    for (int row = gap / 2; row < rows - 1; row += gap, s.bands++) {
        const uint64_t *cells = board_row(board, row);
        for (int w = 0; w < words; w++) {
            const uint64_t above = cells[w - words], here = cells[w], below = cells[w + words];
            const uint64_t tall = above & here & below;
            s.walls -= __builtin_popcountll(above) + __builtin_popcountll(here) +
                       __builtin_popcountll(below);
            s.roomy_words += (tall & tall >> 1 & tall >> 2) != 0;
            s.blocks += blocks_in(here, above) + blocks_in(here, below);
            s.checks += checks_in(here, above) + checks_in(here, below);
        }
    }
    s.cells = 3 * s.bands * board->cols;
    s.walls += s.cells;
    return s;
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
    enum { NARROW = 8, LEAST_CELLS_PER_BLOCK = 4, MOST_CELLS_PER_BLOCK = 7 };
    const int free_cells = s.cells - s.walls;
    return board->cols <= NARROW && free_cells > s.blocks * LEAST_CELLS_PER_BLOCK &&
           free_cells < s.blocks * MOST_CELLS_PER_BLOCK;
}

/* Corridors have neither open space nor random walls. */
INLINE bool is_corridors(sample s, const pivot_board *board)
{
    enum { WORDS_PER_SQUARE = 16, CELLS_PER_CHECK = 50 };
    return s.roomy_words * WORDS_PER_SQUARE <= s.bands * board->words &&
           s.checks * CELLS_PER_CHECK <= s.cells;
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
    enum { PAIRS = 6, CELLS_PER_CORNER = 12, CELLS_PER_BLOCK = 8, CELLS_PER_CHECK = 40 };
    const uint64_t *row = board->storage + BOARD_GUARD_WORDS + (board->rows - PAIRS) / 2;
    const uint64_t squares = board_last_word_mask(board) >> 1;
    int corners = 0, blocks = 0, checks = 0;
#pragma GCC unroll 6
    for (int i = 0; i < PAIRS; i++) {
        const uint64_t differ = row[i] ^ row[i + 1];
        corners += __builtin_popcountll((differ ^ differ >> 1) & squares);
        blocks += blocks_in(row[i], row[i + 1]);
        checks += checks_in(row[i], row[i + 1]);
    }
    const int cells = PAIRS * board->cols;
    return checks * CELLS_PER_CHECK > cells ||
           (corners * CELLS_PER_CORNER > cells && blocks * CELLS_PER_BLOCK > cells);
}

/* A search `in_registers` takes a time that follows the answer, so only long corridors defeat it.
 */
INLINE method method_for(const pivot_board *board, bool in_registers)
{
    if (in_registers && (is_small_and_thin(board) || has_short_route(board)))
        return BY_WINDOW;
    if (is_small_and_thin(board))
        return BY_BFS;
    const sample s = sample_of(board);
    if (is_corridors(s, board))
        return has_only_short_jumps(s, board) ? BY_BFS : BY_JUMP;
    return !in_registers && 100 * s.walls <= sweep_walls(board) * s.cells ? BY_SWEEP : BY_WINDOW;
}

#endif
