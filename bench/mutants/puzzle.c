#include "mutants/puzzle.h"

#include "base/memory.h"
#include "boards/board_set.h"
#include "mutants/moves.h"

static bool is_free(const puzzle *board, int line, int place, bool vertical)
{
    return line >= 0 && place >= 0 && line < board->side && place < board->side &&
           !(vertical ? board->walls[place][line] : board->walls[line][place]);
}

bool puzzle_solve(puzzle *board)
{
    enum {
        PLUS = 1 << SIDE_PLUS | 1 << FIRST_PLUS | 1 << SECOND_PLUS,
        MINUS = 1 << SIDE_MINUS | 1 << FIRST_MINUS | 1 << SECOND_MINUS,
    };
    const int side = board->side;
    for (int v = 0; v < 2; v++)
        for (int line = 0; line < side; line++)
            for (int at = 0; at < side; at++)
                board->allowed[2 * (v ? at * side + line : line * side + at) + v] =
                    (unsigned char)(is_free(board, line, at + 2, v) << FORWARD |
                                    is_free(board, line, at - 1, v) << BACKWARD |
                                    PLUS * (is_free(board, line + 1, at, v) &&
                                            is_free(board, line + 1, at + 1, v)) |
                                    MINUS * (is_free(board, line - 1, at, v) &&
                                             is_free(board, line - 1, at + 1, v)));
    search_totals totals;
    board->answer = visited_solve(&(mutant){0}, board, &totals);
    board->poses = totals.queued;
    return board->answer > 0;
}

bool puzzle_from(puzzle *out, const pivot_board *board)
{
    const int side = out->side = pivot_board_rows(board);
    if (side != pivot_board_cols(board) || side < JUDGE_MIN_SIDE || side > JUDGE_MAX_SIDE)
        return false;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            out->walls[row][col] = pivot_board_is_wall(board, row, col);
    const bool solvable = puzzle_solve(out);
    out->answer = board_answer(board);
    return solvable && out->answer > 0;
}

pivot_board *puzzle_board(const puzzle *board)
{
    pivot_board *out = needed(pivot_board_new(board->side, board->side, NULL));
    for (int row = 0; row < board->side; row++)
        for (int col = 0; col < board->side; col++)
            pivot_board_set_wall(out, row, col, board->walls[row][col]);
    return out;
}

bool puzzle_edit(puzzle *board, rng *random)
{
    int row = rng_below(random, board->side), col = rng_below(random, board->side);
    for (int flips = rng_between(random, 1, 3); flips > 0; flips--) {
        if (row >= 0 && row < board->side && col >= (row ? 0 : 2) && col < board->side)
            board->walls[row][col] ^= true;
        row += rng_between(random, -1, 1);
        col += rng_between(random, -1, 1);
    }
    return puzzle_solve(board);
}
