/* What other families need of scatter, to recommend it in a refusal. */
#ifndef PIVOT_GENERATOR_SCATTER_H
#define PIVOT_GENERATOR_SCATTER_H

#include "family.h"

/* A scatter workload that has been tried and gives a board for this size, seed and index: at the
 * request's own density if that works. It overwrites `scratch`, a board of the requested size.
 * False if memory runs out. */
bool pivot_scatter_advice(const board_request *request, pivot_board *scratch,
                          pivot_workload *advice);

#endif
