/* Routes as `pivot solve --path` prints them. */
#ifndef BENCH_SESSION_PRINTED_ROUTES_H
#define BENCH_SESSION_PRINTED_ROUTES_H

#include "boards/board_set.h"
#include "session/verdict.h"

/* The most that the lines for these boards can take. */
size_t printed_routes_size(board_view asked);

/* Compares a line for each board with the right answer, and replays its route. A line that does
 * not begin with a number is passed over. */
void printed_routes_compare(const char *output, board_view asked, outcome *result);

#endif
