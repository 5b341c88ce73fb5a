/* blocked: no route, for want of a single cell.
 *
 * Walls are added in random order to a solvable board, up to the first that cuts the last route.
 * That is found by running the order backwards: open the cells until the board is solvable. The
 * quarters nearest the start and the goal get no new walls, or the cut would nearly always be in a
 * corner and leave nothing to search.
 *
 * The solvable board is `open`, `corridor` or `rooms` with equal chance, or `open` if a side is
 * under 5. The goal stays free. */
#include "family.h"
#include "links.h"

#include <limits.h>
#include <stdlib.h>

extern const pivot_family pivot_family_open, pivot_family_corridor, pivot_family_rooms;

static const pivot_family *const BASES[] = {&pivot_family_open, &pivot_family_corridor,
                                            &pivot_family_rooms};

/* Walls up the middle of the board, lists those of its cells that were free, and returns their
 * number. The links receive the free cells elsewhere. */
static int close_middle(pivot_board *board, pivot_links *links, int *closed)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const int spared = (rows + cols) / 4, last = rows + cols - 2;
    int count = 0;
    for (int row = 0; row < rows; row++)
        for (int col = row ? 0 : 2; col < cols && row + col < last; col++) {
            const int cell = links_cell(cols, row, col);
            if (pivot_board_is_wall(board, row, col))
                continue;
            if (row + col < spared || row + col > last - spared) {
                pivot_links_open(links, &cell, 1);
            } else {
                pivot_board_set_wall(board, row, col, true);
                closed[count++] = cell;
            }
        }
    return count;
}

static void cut(pivot_board *board, pivot_links *links, int *closed, random_stream *random)
{
    const int cols = pivot_board_cols(board);
    for (int count = close_middle(board, links, closed); count > 0; count--) {
        const int drawn = random_below(random, count), cell = closed[drawn];
        closed[drawn] = closed[count - 1];
        pivot_links_open(links, &cell, 1);
        if (pivot_links_solvable(links))
            return;
        pivot_board_set_wall(board, links_row(cols, cell), links_col(cols, cell), false);
    }
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    /* The base draws on this request's attempts from 0 up. */
    random_stream random = pivot_random_stream(request, INT_MAX);
    const pivot_family *base = BASES[random_below(&random, sizeof BASES / sizeof *BASES)];
    const bool fits = request->rows >= base->min_side && request->cols >= base->min_side;
    if (fits && !base->build(request, board, error))
        return false;

    pivot_links *links = pivot_links_new(request->rows, request->cols);
    int *closed = calloc((size_t)request->rows * request->cols, sizeof *closed);
    const bool allocated = links && closed;
    if (allocated)
        cut(board, links, closed, &random);
    pivot_links_free(links);
    free(closed);
    return allocated || pivot_request_out_of_memory(request, error);
}

const pivot_family pivot_family_blocked = {
    .name = "blocked",
    .summary = "never solvable: a single wall cuts the last route",
    .min_side = PIVOT_MIN_SIDE,
    .never_solvable = true,
    .build = build,
};
