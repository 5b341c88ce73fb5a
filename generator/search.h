/* A board's answer, found by a search that shares no code with the solvers. */
#ifndef PIVOT_GENERATOR_SEARCH_H
#define PIVOT_GENERATOR_SEARCH_H

#include <pivot/board.h>

typedef struct pivot_search pivot_search;

/* Memory for boards of one size. NULL if memory runs out. Release it with free(). */
pivot_search *pivot_search_new(int rows, int cols);

/* The least number of moves, or -1 if there is no route. The board's start cells must be free. */
int pivot_search_moves(pivot_search *search, const pivot_board *board);

#endif
