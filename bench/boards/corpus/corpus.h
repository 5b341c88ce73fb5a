/* The boards that `pivot check` tries unless it is given others. */
#ifndef BENCH_BOARDS_CORPUS_CORPUS_H
#define BENCH_BOARDS_CORPUS_CORPUS_H

#include <pivot/board.h>

typedef enum {
    CORPUS_JUDGE,  /* only what the judge would give: square, 5 to 100, solvable */
    CORPUS_SOLVER, /* those, and everything else that a solver descriptor must handle */
} corpus_scope;

enum { CORPUS_ORIGIN_SIZE = 96 };

size_t corpus_size(corpus_scope scope);

/* The number of boards, from the first, that even a slow solution must finish. They catch the most
 * faults for their cost. */
size_t corpus_core(corpus_scope scope);

/* Board number `index`, a pure function of the arguments, for the caller to free. An index from
 * corpus_size on gives a fresh board for stress testing, without end. `origin` receives a few
 * words on what the board is. Threads may share it. */
pivot_board *corpus_board(corpus_scope scope, uint64_t seed, uint64_t index,
                          char origin[CORPUS_ORIGIN_SIZE], pivot_error *error);

/* Board number `index` of an endless sequence of small boards that the judge could give. It is a
 * pure function of the arguments, takes a few microseconds, and is for the caller to free. It does
 * not solve the board. `origin` may be NULL. Threads may share it. */
pivot_board *corpus_small_board(uint64_t seed, uint64_t index, char origin[CORPUS_ORIGIN_SIZE],
                                pivot_error *error);

#endif
