/* crossing: a single passage, one cell wide, that crosses itself.
 *
 * The robot cannot turn where two such passages cross, so it must go round the loop and pass over
 * the same cell again. Each pocket is left at a right angle, which takes one move that no other can
 * replace: the shortest route is unique.
 *
 * The walk of `corridor` stops at the goal, and only its route is opened. It may cross its own
 * straight parts, which is twice as likely as a turn, and walks are drawn until one does. */
#include "family.h"
#include "lanes.h"
#include "network.h"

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
            pivot_network_weave(&net, &random);
        } while (net.crossings == 0 && attempt < NETWORK_ATTEMPTS);
        pivot_network_carve(&net, board, &random);
    }
    pivot_network_free(&net);
    return allocated || pivot_request_out_of_memory(request, error);
}

const pivot_family pivot_family_crossing = {
    .name = "crossing",
    .summary = "the only shortest route crosses itself",
    .min_side = 2 * LANE_PITCH + LANE_WIDTH, /* a loop takes three nodes each way */
    .build = build,
};
