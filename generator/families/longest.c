/* longest: as long an answer as we can construct.
 *
 * The weave folds one passage along the rows and then along the columns. The two cross on a lattice
 * of pillars, where the robot cannot turn, so it makes nearly one move for every cell of the board.
 * The bends take up margins, and on small or thin boards a plain fold is longer. The best of the
 * three layouts is then improved by flipping random cells, which counts most on small boards. */
#include "family.h"
#include "folds.h"
#include "lanes.h"
#include "search.h"

#include <stdlib.h>

enum {
    MARGIN = 3,           /* a bend of one passage, and a wall between it and the other */
    FLIP_CELLS = 1 << 18, /* the flips at one board solve about this many cells together */
    FEWEST_FLIPS = 16,
    MOST_FLIPS = 2048,
};

typedef enum { ALONG_ROWS, ALONG_COLUMNS, WEAVE, LAYOUTS } layout;

typedef struct builder {
    const board_request *request;
    pivot_board *board;
    pivot_search *search;
} builder;

static int answer(const builder *work)
{
    return pivot_search_moves(work->search, work->board);
}

/* An even number, so that each half of the weave ends on the side where it began. */
static int weave_lines(int side)
{
    return (side + 1 - 2 * MARGIN) / FOLD_PITCH / 2 * 2;
}

static void weave(pivot_board *board, random_stream *random)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    pivot_board_fill(board, true);
    for (int transposed = 0; transposed < 2; transposed++) {
        const line_view view = pivot_view(board, transposed);
        const int count = weave_lines(view.across);
        int lines[MAX_FOLDS];
        pivot_spread(random, MARGIN, view.across - 1 - MARGIN, FOLD_PITCH, count, lines);
        pivot_fold(&view, lines, count, transposed);
    }
    /* From the start to the first row, from the last row to the first column, and on to the goal.
     */
    pivot_carve(board, 0, 0, MARGIN, 2);
    pivot_carve(board, rows - MARGIN, 0, MARGIN, 2);
    pivot_carve(board, rows - 2, 0, 2, MARGIN);
    pivot_carve(board, rows - 2, cols - MARGIN, 2, MARGIN);
}

/* Draws the same board whenever it is called with the same layout. False if that does not fit. */
static bool lay_out(const builder *work, layout which)
{
    random_stream random = pivot_random_stream(work->request, which);
    if (which == WEAVE) {
        const bool fits = weave_lines(work->request->rows) && weave_lines(work->request->cols);
        if (fits)
            weave(work->board, &random);
        return fits;
    }
    const line_view view = pivot_view(work->board, which == ALONG_COLUMNS);
    const int count = pivot_folds_that_fit(&view);
    if (count >= 3)
        pivot_fold_across(&view, count, &random);
    return count >= 3;
}

static void flip(pivot_board *board, int row, int col)
{
    pivot_board_set_wall(board, row, col, !pivot_board_is_wall(board, row, col));
}

/* Keeps every flip that leaves the answer no shorter. */
static void improve(const builder *work, int moves)
{
    const int cols = work->request->cols, cells = work->request->rows * cols;
    int flips = FLIP_CELLS / cells;
    flips = flips < FEWEST_FLIPS ? FEWEST_FLIPS : flips > MOST_FLIPS ? MOST_FLIPS : flips;
    random_stream random = pivot_random_stream(work->request, LAYOUTS);
    for (; flips > 0; flips--) {
        const int cell = 2 + random_below(&random, cells - 3);
        flip(work->board, cell / cols, cell % cols);
        const int after = answer(work);
        if (after >= moves)
            moves = after;
        else
            flip(work->board, cell / cols, cell % cols);
    }
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    builder work = {.request = request, .board = board};
    work.search = pivot_search_new(request->rows, request->cols);
    if (!work.search)
        return pivot_request_out_of_memory(request, error);
    layout best = ALONG_ROWS;
    int most = 0;
    for (layout which = 0; which < LAYOUTS; which++) {
        const int moves = lay_out(&work, which) ? answer(&work) : 0;
        if (moves > most) {
            most = moves;
            best = which;
        }
    }
    lay_out(&work, best);
    improve(&work, most);
    free(work.search);
    return true;
}

const pivot_family pivot_family_longest = {
    .name = "longest",
    .summary = "the longest answers that we can build: over 9,200 moves at 100x100",
    .min_side = 2 * FOLD_PITCH + 1,
    .build = build,
};
