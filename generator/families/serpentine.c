/* serpentine: one corridor, two cells wide, folded to and fro from the start to the goal.
 *
 * The lanes run along the rows, and there is an odd number of them, so that the last one runs
 * towards the goal. The seed decides which walls take the rows left over, and whether each bend
 * touches the edge or stands one cell in from it.
 *
 * With fewer than 8 rows the lanes run down the columns. */
#include "family.h"
#include "folds.h"
#include "lanes.h"

/* Where the bend after `lane` begins. */
static int place_bend(const line_view *view, int lane, random_stream *random)
{
    const int inset = random_below(random, 2);
    if (lane % 2 == 0)
        return view->along - LANE_WIDTH - inset;
    /* On the narrowest board, two inset bends would overlap and leave a way straight through. */
    return view->along >= 2 * LANE_PITCH ? inset : 0;
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    (void)error;
    /* A fold takes three lanes. If only the columns have room for them, the lanes run down. */
    const bool transposed = lanes_that_fit(request->rows) < 3 && lanes_that_fit(request->cols) >= 3;
    const line_view view = pivot_view(board, transposed);
    int lanes = lanes_that_fit(view.across);
    if (lanes > 2 && lanes % 2 == 0)
        lanes--;

    random_stream random = pivot_random_stream(request, 0);
    int starts[MAX_LANES];
    pivot_lanes_place(&random, view.across, lanes, starts);

    pivot_board_fill(board, true);
    int entry = 0;
    for (int lane = 0; lane + 1 < lanes; lane++) {
        const int bend = place_bend(&view, lane, &random);
        const int low = entry < bend ? entry : bend, high = entry + bend - low;
        pivot_view_carve(&view, starts[lane], low, LANE_WIDTH, high - low + LANE_WIDTH);
        pivot_view_carve(&view, starts[lane], bend, starts[lane + 1] - starts[lane], LANE_WIDTH);
        entry = bend;
    }
    /* With room for only two lanes, the second is entered by the goal and runs on to a dead end. */
    const int low = lanes == 2 ? 0 : entry;
    pivot_view_carve(&view, view.across - LANE_WIDTH, low, LANE_WIDTH, view.along - low);
    return true;
}

const pivot_family pivot_family_serpentine = {
    .name = "serpentine",
    .summary = "one corridor, two cells wide, folded over the whole board",
    .min_side = LANE_PITCH + LANE_WIDTH,
    .build = build,
};
