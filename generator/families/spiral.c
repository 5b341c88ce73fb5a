/* spiral: a corridor two cells wide that winds in to the middle, and out again to the goal.
 *
 * Both ends are in corners, so there are two arms, each the other turned half way round. They are
 * drawn together from the outside in.
 *
 * They wind either way with equal chance. With both sides under 8 there is room for one bend
 * only. */
#include "family.h"
#include "lanes.h"

#include <stdlib.h>

/* A place on the lattice of lanes: its row, then its column. */
typedef struct node {
    int at[2];
} node;

typedef struct lattice {
    pivot_board *board;
    int starts[2][MAX_LANES];
} lattice;

/* Digs straight along `axis` from the end of an arm to lane `to`. */
static void extend(const lattice *lanes, node *end, int axis, int to)
{
    int corner[2], size[2] = {LANE_WIDTH, LANE_WIDTH};
    for (int i = 0; i < 2; i++)
        corner[i] = lanes->starts[i][end->at[i]];
    const int reached = lanes->starts[axis][to];
    size[axis] += abs(reached - corner[axis]);
    if (reached < corner[axis])
        corner[axis] = reached;
    pivot_carve(lanes->board, corner[0], corner[1], size[0], size[1]);
    end->at[axis] = to;
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    (void)error;
    const int rows = lanes_that_fit(request->rows), cols = lanes_that_fit(request->cols);
    random_stream random = pivot_random_stream(request, 0);
    lattice lanes = {.board = board};
    pivot_lanes_place(&random, request->rows, rows, lanes.starts[0]);
    pivot_lanes_place(&random, request->cols, cols, lanes.starts[1]);
    pivot_board_fill(board, true);

    /* The ends of the arms are opposite corners of what is left to fill. */
    node in = {{0, 0}}, out = {{rows - 1, cols - 1}};
    for (int axis = random_below(&random, 2);; axis = !axis) {
        const int from = in.at[axis], gap = out.at[!axis] - in.at[!axis];
        extend(&lanes, &in, axis, out.at[axis]);
        if (abs(gap) < 2) {
            extend(&lanes, &in, !axis, out.at[!axis]);
            return true;
        }
        const int inwards = gap > 0 ? 1 : -1;
        extend(&lanes, &out, axis, from);
        extend(&lanes, &in, !axis, in.at[!axis] + inwards);
        extend(&lanes, &out, !axis, out.at[!axis] - inwards);
    }
}

const pivot_family pivot_family_spiral = {
    .name = "spiral",
    .summary = "a corridor two cells wide that winds in to the middle and out again",
    .min_side = LANE_PITCH + LANE_WIDTH,
    .build = build,
};
