/* What a family is made of. A new one is a file in families/ and a line in registry.c.
 *
 * A family's bytes must follow from its request alone. So: integers only, one random draw to an
 * expression (C leaves the order of operands open), a fixed limit on retries, and no call to a
 * solver, whose faults would change the boards. flood.h, links.h and search.h do the searching. */
#ifndef PIVOT_GENERATOR_FAMILY_H
#define PIVOT_GENERATOR_FAMILY_H

#include "random.h"

#include <pivot/generator.h>

/* The arguments of pivot_generate, which has checked them. */
typedef struct board_request {
    pivot_workload workload;
    int rows, cols;
    uint64_t seed, index;
} board_request;

struct pivot_family {
    const char *name;
    const char *summary;
    int min_side;
    bool takes_density;
    bool never_solvable;

    /* Draws on `board`, which has the requested size and no walls. */
    bool (*build)(const board_request *request, pivot_board *board, pivot_error *error);
};

/* The random numbers for one attempt at a board; attempts count from 0. They do not depend on the
 * density. */
random_stream pivot_random_stream(const board_request *request, int attempt);

/* Fails with the message for a lack of memory. */
bool pivot_request_out_of_memory(const board_request *request, pivot_error *error);

/* Fails with the message for a density out of reach: `cause`, unless no solvable board has so many
 * walls at all, and then `advice`, which the caller has tried. */
bool pivot_request_too_dense(const board_request *request, const char *cause, const char *advice,
                             pivot_error *error);

#endif
