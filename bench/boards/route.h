/* Shortest routes, for pictures and for choosing boards. No built-in solver is used, so one that is
 * under development cannot crash `pivot` or change its output. Verdicts use board_answer. */
#ifndef BENCH_BOARDS_ROUTE_H
#define BENCH_BOARDS_ROUTE_H

#include <pivot/solver.h>
#include <pivot/text.h>

#include <stdio.h>

/* The least number of moves, or PIVOT_NO_ROUTE. The start cells must be free. Unless `path` is
 * NULL it receives a shortest route, the same one in every release; the caller frees its poses. */
int board_route(const pivot_board *board, pivot_path *path);

/* Writes an SVG picture of the board with a shortest route, and returns board_route's answer. */
int board_write_picture(FILE *out, const pivot_board *board);

#endif
