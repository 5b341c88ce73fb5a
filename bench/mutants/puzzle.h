/* A board in the form that the mutants search. */
#ifndef BENCH_MUTANTS_PUZZLE_H
#define BENCH_MUTANTS_PUZZLE_H

#include "base/rng.h"
#include "boards/board_set.h"

#include <pivot/board.h>

typedef struct {
    int side, answer;
    int poses; /* that a right search queues */
    bool walls[JUDGE_MAX_SIDE][JUDGE_MAX_SIDE];
    /* For pose 2 * (row * side + column) + vertical, a bit for each move that it can make. */
    unsigned char allowed[2 * JUDGE_MAX_SIDE * JUDGE_MAX_SIDE];
} puzzle;

/* Sets the other fields from `side` and `walls`. False if there is no route. */
bool puzzle_solve(puzzle *board);

/* The answer is the reference solver's. False if the judge could not give the board. */
bool puzzle_from(puzzle *out, const pivot_board *board);

/* For the caller to free. */
pivot_board *puzzle_board(const puzzle *board);

/* Flips one to three cells that are close together. False if that leaves no route. */
bool puzzle_edit(puzzle *board, rng *random);

#endif
