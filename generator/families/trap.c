/* trap: an open hall that reaches to within one wall of the goal, and does not lead there.
 *
 * The goal lies in a passage along the border, whose door is at its far end and behind a spur. The
 * route must double back round the spur, while nearly every pose of the hall is reached with no
 * detour at all. So a search guided by the distance to the goal tries all of those first. */
#include "family.h"
#include "folds.h"

enum { DOOR_WIDTH = 2 };

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    (void)error;
    random_stream random = pivot_random_stream(request, 0);
    /* With five columns, a spur hanging from the top would stand on a start cell. */
    const line_view view = pivot_view(board, random_below(&random, 2) && request->cols > 5);
    const int wall = view.across - 2;
    const int spur = wall - 2 - random_below(&random, (view.across - 1) / 4);
    const int length = DOOR_WIDTH + view.along / 8 + random_below(&random, (view.along + 3) / 4);

    pivot_board_fill(board, true);
    for (int line = 0; line < view.across; line++) {
        const int first = line == spur ? length : 0, end = line == wall ? DOOR_WIDTH : view.along;
        pivot_view_carve(&view, line, first, 1, end - first);
    }
    return true;
}

const pivot_family pivot_family_trap = {
    .name = "trap",
    .summary = "a large open region that misleads a search that heads for the goal",
    .min_side = 5,
    .build = build,
};
