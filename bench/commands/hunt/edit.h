/* Changes to a board that are large enough for a clock to see. */
#ifndef BENCH_COMMANDS_HUNT_EDIT_H
#define BENCH_COMMANDS_HUNT_EDIT_H

#include "base/rng.h"
#include "commands/hunt/starts.h"

/* Rewrites a rectangle, of anything from one cell to the whole board: clears it, fills it, flips
 * some of it, or copies it from elsewhere on the board or from a donor of the same size.
 * The start and goal cells stay as they are, but the board may lose its last route. */
void edit_board(pivot_board *board, const candidate_list *donors, rng *random);

#endif
