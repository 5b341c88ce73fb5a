/* What a contestant printed: the answers and routes of a command, and whatever explains a fault. */
#ifndef BENCH_SESSION_PRINTED_H
#define BENCH_SESSION_PRINTED_H

#include "boards/board_set.h"
#include "session/outcome.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *text; /* as printed, but for line ends and NULs; quote it before it is shown */
    bool is_cut;
} printed_stream;

/* The end of what it printed on one board. All zero: nothing was recorded. */
typedef struct {
    printed_stream output, errors;
} printed;

/* Replaces *p, unless p is NULL. */
void printed_set(printed *p, const char *output, size_t output_size, const char *errors,
                 size_t errors_size);
void printed_free(printed *p);

/* Compares the last `asked.count` words of a command's output with the right answers. */
void compare_printed_answers(const char *output, size_t size, board_view asked, outcome *result);

/* Adds what the contestant printed to the detail of a fault, where it helps to explain it. */
void outcome_add_output(outcome *result, const board_set *pool, const char *output, size_t size,
                        const char *errors, size_t errors_size);

/* Reads a line as `pivot solve --path` prints it, up to the path's capacity, and returns its
 * answer. */
long long printed_route_read(const char *line, pivot_path *path);

/* The most that such lines for these boards can take. */
size_t printed_routes_size(board_view asked);

/* Compares a line for each board with the right answer, and replays its route. A line that does
 * not begin with a number is passed over. */
void printed_routes_compare(const char *output, board_view asked, outcome *result);

#endif
