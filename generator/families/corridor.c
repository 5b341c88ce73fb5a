/* corridor: a tree of passages one cell wide, with a 2x2 pocket wherever the robot must turn.
 *
 * Trees are drawn until the route to the goal doubles back as much as the lattice allows, so that
 * a solver that lacks a move up or to the left cannot get through.
 *
 * Going straight is twice as likely as each turn. With both sides of 11 or more the route goes
 * in all four directions; with one of 8 or more, up or left at least. */
#include "family.h"
#include "lanes.h"
#include "network.h"

static bool doubles_back(const network *net)
{
    const int backwards = net->directions & (NORTH | WEST);
    if (net->rows >= 4 && net->cols >= 4)
        return backwards == (NORTH | WEST);
    return backwards || (net->rows == 2 && net->cols == 2);
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    network net;
    const bool allocated =
        pivot_network_init(&net, lanes_that_fit(request->rows), lanes_that_fit(request->cols));
    if (allocated) {
        random_stream random;
        int attempt = 0;
        do {
            random = pivot_random_stream(request, attempt++);
            pivot_network_span(&net, &random);
        } while (!doubles_back(&net) && attempt < NETWORK_ATTEMPTS);
        pivot_network_carve(&net, board, &random);
    }
    pivot_network_free(&net);
    return allocated || pivot_request_out_of_memory(request, error);
}

const pivot_family pivot_family_corridor = {
    .name = "corridor",
    .summary = "passages one cell wide in all four directions, with room to turn",
    .min_side = LANE_PITCH + LANE_WIDTH,
    .build = build,
};
