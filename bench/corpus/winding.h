/* Boards dug by the robot itself, on which nearly every move of the route is forced. */
#ifndef CORPUS_WINDING_H
#define CORPUS_WINDING_H

#include "corpus/dice.h"

#include <pivot/board.h>

/* Overwrites a board of any size with a solvable one. */
void winding_dig(pivot_board *board, dice *random);

#endif
