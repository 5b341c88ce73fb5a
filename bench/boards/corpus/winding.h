/* Boards dug by the robot itself, on which nearly every move of the route is forced. */
#ifndef BOARDS_CORPUS_WINDING_H
#define BOARDS_CORPUS_WINDING_H

#include "support/rng.h"

#include <pivot/board.h>

/* Overwrites a board of any size with a solvable one. */
void winding_dig(pivot_board *board, rng *random);

#endif
