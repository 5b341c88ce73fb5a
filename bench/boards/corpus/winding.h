/* Boards dug by the robot itself, on which nearly every move of the route is forced. */
#ifndef BENCH_BOARDS_CORPUS_WINDING_H
#define BENCH_BOARDS_CORPUS_WINDING_H

#include "base/rng.h"

#include <pivot/board.h>

/* Overwrites a board of any size with a solvable one. */
void winding_dig(pivot_board *board, rng *random);

#endif
