/* A lattice of nodes joined by a random depth-first walk from the top-left one. */
#ifndef PIVOT_GENERATOR_NETWORK_H
#define PIVOT_GENERATOR_NETWORK_H

#include "random.h"

#include <pivot/board.h>

/* The bits of a node: its links, and whether two passages cross there without meeting. */
enum { NORTH = 1, WEST = 2, SOUTH = 4, EAST = 8, CROSSED = 16 };

/* How many walks to try for a property. If only one in 50 has it, all of them fail less than once
 * in 2^100. */
enum { NETWORK_ATTEMPTS = 4096 };

typedef struct network {
    int rows, cols;
    uint8_t *nodes;
    struct network_step *trail;
    /* Of the route from the first node to the last: */
    int directions; /* the ways it goes */
    int crossings;
} network;

/* False if memory runs out. Free the network either way. */
bool pivot_network_init(network *net, int rows, int cols);
void pivot_network_free(network *net);

static inline int network_node(const network *net, int row, int col)
{
    return net->nodes[row * net->cols + col] & (NORTH | WEST | SOUTH | EAST | CROSSED);
}

/* Replaces the links with a spanning tree. Going straight on is twice as likely as each turn. */
void pivot_network_span(network *net, random_stream *random);

/* Replaces them with one route to the last node, which may pass over its own straight stretches. */
void pivot_network_weave(network *net, random_stream *random);

/* Makes the board the links, as passages one cell wide with a 2x2 pocket wherever one turns, forks
 * or ends. The network must have lanes_that_fit nodes each way. */
void pivot_network_carve(const network *net, pivot_board *board, random_stream *random);

#endif
