/* edges: one passage that runs along all four borders and through both far corners.
 *
 * It folds like a Z or an N. Either way, some row ends in free cells and the next row begins with
 * free cells far off along the route, so a solver whose row-major index runs on from one row into
 * the next finds a short cut. So does one that takes row or column -1 for the last.
 *
 * It runs from border to border 3, 5 or 7 times. */
#include "family.h"
#include "folds.h"

enum { MOST_LINES = 7 };

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    (void)error;
    random_stream random = pivot_random_stream(request, 0);
    line_view view = pivot_view(board, random_below(&random, 2));
    if (pivot_folds_that_fit(&view) < 3)
        view = pivot_view(board, false);
    const int fit = pivot_folds_that_fit(&view), most = fit < MOST_LINES ? fit : MOST_LINES;
    const int count = 3 + 2 * random_below(&random, most / 2);
    pivot_fold_across(&view, count, &random);
    return true;
}

const pivot_family pivot_family_edges = {
    .name = "edges",
    .summary = "a route along the borders and corners, where indices may wrap",
    .min_side = 2 * FOLD_PITCH + 1,
    .build = build,
};
