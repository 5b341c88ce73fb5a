/* rooms: a grid of open rooms of random sizes, joined by narrow doors.
 *
 * Every room is at least 2x2, so the robot can turn to face any door, and the doors include a
 * spanning tree. A few more give it routes to choose between.
 *
 * There are about sqrt(side) rooms along a side, and every arrangement of their walls is equally
 * likely. Neighbours outside the tree get a door with a chance of 1 in 8. A door is one or two
 * cells wide, anywhere along its wall. */
#include "family.h"
#include "folds.h"
#include "lanes.h"
#include "network.h"

enum { EXTRA_DOOR_ODDS = 8 };

/* Rooms are about as many to a side as they are cells wide. */
static int rooms_along(int side)
{
    int pitch = LANE_PITCH;
    while (pitch * pitch <= side)
        pitch++;
    return (side + 1) / pitch < 2 ? 2 : (side + 1) / pitch;
}

/* Perhaps opens a door in the wall on line `wall`, between cells `first` and `end` - 1. */
static void door(const line_view *view, int wall, int first, int end, bool needed,
                 random_stream *random)
{
    if (!needed && random_below(random, EXTRA_DOOR_ODDS) != 0)
        return;
    const int width = 1 + random_below(random, 2);
    pivot_view_carve(view, wall, first + random_below(random, end - first - width + 1), 1, width);
}

static void furnish(const network *net, pivot_board *board, random_stream *random)
{
    /* One more room begins just beyond the border, which stands for the last room's wall. */
    const line_view by_rows = pivot_view(board, false), by_cols = pivot_view(board, true);
    int tops[MAX_LANES + 1], lefts[MAX_LANES + 1];
    pivot_spread(random, 0, by_rows.across + 1, LANE_PITCH, net->rows + 1, tops);
    pivot_spread(random, 0, by_cols.across + 1, LANE_PITCH, net->cols + 1, lefts);
    pivot_board_fill(board, true);
    for (int row = 0; row < net->rows; row++)
        for (int col = 0; col < net->cols; col++) {
            const int top = tops[row], bottom = tops[row + 1] - 1;
            const int left = lefts[col], right = lefts[col + 1] - 1;
            const int links = network_node(net, row, col);
            pivot_carve(board, top, left, bottom - top, right - left);
            if (row + 1 < net->rows)
                door(&by_rows, bottom, left, right, links & SOUTH, random);
            if (col + 1 < net->cols)
                door(&by_cols, right, top, bottom, links & EAST, random);
        }
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    network net;
    const bool allocated =
        pivot_network_init(&net, rooms_along(request->rows), rooms_along(request->cols));
    if (allocated) {
        random_stream random = pivot_random_stream(request, 0);
        pivot_network_span(&net, &random);
        furnish(&net, board, &random);
    }
    pivot_network_free(&net);
    return allocated || pivot_request_out_of_memory(request, error);
}

const pivot_family pivot_family_rooms = {
    .name = "rooms",
    .summary = "open rooms of random sizes, joined by doors one or two cells wide",
    .min_side = LANE_PITCH + LANE_WIDTH,
    .build = build,
};
