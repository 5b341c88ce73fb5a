#include "boards/corpus/sources.h"

#include "base/memory.h"
#include "boards/board_set.h"
#include "boards/corpus/winding.h"

#include <pivot/generator.h>

#include <string.h>

static void open_box(pivot_board *board, int top, int left, int bottom, int right)
{
    for (int row = top; row <= bottom; row++)
        for (int col = left; col <= right; col++)
            pivot_board_set_wall(board, row, col, false);
}

static void braided(pivot_board *board, rng *random)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    winding_dig(board, random);
    for (int holes = 1 + rng_below(random, 1 + rows * cols / 6); holes > 0; holes--) {
        const int row = rng_below(random, rows);
        pivot_board_set_wall(board, row, rng_below(random, cols), false);
    }
}

static void flooded(pivot_board *board, rng *random)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    winding_dig(board, random);
    if (rng_below(random, 2))
        open_box(board, 0, 0, 1 + rng_below(random, rows / 2), cols - 1);
    else
        open_box(board, 0, 0, rows - 1, 1 + rng_below(random, cols / 2));
}

/* An H of passages two wide about (row, col), and a smaller H at each of its tips. */
static void branch(pivot_board *board, int row, int col, int arm)
{
    if (arm < 3)
        return;
    open_box(board, row, col - arm, row + 1, col + arm + 1);
    for (int tip = col - arm; tip <= col + arm; tip += 2 * arm) {
        open_box(board, row - arm, tip, row + arm + 1, tip + 1);
        branch(board, row - arm, tip, arm / 2);
        branch(board, row + arm, tip, arm / 2);
    }
}

/* The start leads to the middle of the tree, and one leaf leads to the goal. That leaf is in the
 * first row or the last, so that no order of trying moves keeps it at the front of the queue. */
static void fan(pivot_board *board, rng *random)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    int arm = 3;
    while (8 * arm + 2 <= (rows < cols ? rows : cols))
        arm *= 2;
    const int row = 2 * arm, col = 2 * arm - 3, last_row = row + col;
    const int door = 6 * rng_below(random, 2 * arm / 3);
    pivot_board_fill(board, true);
    branch(board, row, col, arm);
    open_box(board, 0, 0, 1, col + 1);
    open_box(board, 0, col, row, col + 1);
    if (door > col && rng_below(random, 2)) {
        open_box(board, 0, door, 2, door + 1);
        open_box(board, 0, door, 0, cols - 1);
        open_box(board, 0, cols - 2, rows - 1, cols - 1);
    } else {
        open_box(board, last_row, door, rows - 1, door + 1);
        open_box(board, rows - 1, door, rows - 1, cols - 1);
    }
}

/* Two lanes round a solid middle, cluttered only towards the goal: they differ by a move or two,
 * and a search learns which is shorter only at the end. */
static void two_routes(pivot_board *board, rng *random)
{
    enum { LANE = 3 };
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    for (int row = LANE; row < rows - LANE; row++)
        for (int col = LANE; col < cols - LANE; col++)
            pivot_board_set_wall(board, row, col, true);
    for (int i = 0; i < 8; i++) {
        const int in = rng_below(random, LANE);
        const int back = rng_below(random, 1 + (i % 2 ? rows : cols) / 6);
        const int row = rows - 1 - (i % 2 ? back : in), col = cols - 1 - (i % 2 ? in : back);
        if (pivot_board_is_wall(board, row, col))
            continue;
        pivot_board_set_wall(board, row, col, true);
        if (board_answer(board) < 0)
            pivot_board_set_wall(board, row, col, false);
    }
}

static void noise(pivot_board *board, rng *random)
{
    const int percent = rng_below(random, 45);
    for (int row = 0; row < pivot_board_rows(board); row++)
        for (int col = row ? 0 : 2; col < pivot_board_cols(board); col++)
            pivot_board_set_wall(board, row, col, rng_below(random, 100) < percent);
}

static void cut_off(pivot_board *board, rng *random)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    braided(board, random);
    const int diagonal = 2 + rng_below(random, rows + cols - 4);
    for (int row = 0; row < rows; row++)
        pivot_board_set_wall(board, row, diagonal - row, true);
}

static void walled_goal(pivot_board *board, rng *random)
{
    braided(board, random);
    pivot_board_set_wall(board, pivot_board_rows(board) - 1, pivot_board_cols(board) - 1, true);
}

static const struct {
    const char *name;
    void (*draw)(pivot_board *board, rng *random);
} sources[] = {{"winding", winding_dig},
               {"braided", braided},
               {"flooded", flooded},
               {"fan", fan},
               {"noise", noise},
               {"cut-off", cut_off},
               {"walled-goal", walled_goal},
               {"two-routes", two_routes}};

/* Frees the board. Moves can be undone, and a robot in a free 2x2 corner can take any pose there,
 * so the result is solvable if the board was. */
static pivot_board *reflect(pivot_board *board, bool transpose, bool reverse, pivot_error *error)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    pivot_board *image = pivot_board_new(rows, cols, error);
    for (int row = 0; image && row < rows; row++)
        for (int col = 0; col < cols; col++) {
            const int r = reverse ? rows - 1 - row : row, c = reverse ? cols - 1 - col : col;
            pivot_board_set_wall(image, row, col,
                                 pivot_board_is_wall(board, transpose ? c : r, transpose ? r : c));
        }
    if (image)
        open_box(image, 0, 0, 1, 1);
    pivot_board_free(board);
    return image;
}

pivot_board *source_board(const char *source, int rows, int cols, uint64_t seed, uint64_t number,
                          pivot_error *error)
{
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        if (strcmp(source, sources[i].name) != 0)
            continue;
        /* Each source and size starts far along the stream from the others. */
        rng random = {seed, number, (uint64_t)(i << 22 | rows << 11 | cols) << 32};
        pivot_board *board = pivot_board_new(rows, cols, error);
        if (board)
            sources[i].draw(board, &random);
        return board;
    }
    pivot_workload workload;
    if (!pivot_workload_parse(source, &workload, error))
        return NULL;
    pivot_board *board = pivot_generate(workload, rows, cols, seed, number, error);
    const bool transpose = number & 1 && rows == cols, reverse = number & 2;
    if (board && (transpose || reverse) && pivot_family_solvable(workload.family))
        return reflect(board, transpose, reverse, error);
    return board;
}
