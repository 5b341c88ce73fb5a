/* The times of single boards, for one contestant on one case. It is arithmetic, and runs nothing.
 *
 * Noise only ever adds time, so a board's time is the least of its timings, and the slow end counts
 * only boards that were timed at least twice. */
#ifndef BENCH_COMMANDS_BENCH_BOARD_TIMES_H
#define BENCH_COMMANDS_BENCH_BOARD_TIMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* With fewer, the 99th percentile would not have two boards above it. */
enum { BOARDS_FOR_P99 = 200 };

typedef struct {
    uint64_t index; /* in its case */
    float ns;
    uint8_t timings;
    bool singled_out; /* it was chosen for looking slow, so it has no part in a percentile */
} board_time;

/* All zero is empty. The caller frees `items`. */
typedef struct {
    board_time *items;
    size_t count;
} board_times;

/* Adds a board that has no timing yet, and returns its place. */
size_t board_times_add(board_times *t, uint64_t index, bool singled_out);
void board_times_record(board_times *t, size_t place, double ns);

/* Writes the places of at most `most` boards that should be timed again, slowest first, and returns
 * how many. With `only_serious` it leaves out those that could change a figure only a little. */
size_t board_times_in_doubt(const board_times *t, double usual_ns, bool only_serious,
                            size_t *places, size_t most);

/* The time of the slowest board that is confirmed, or 0. */
double board_times_slowest_ns(const board_times *t);

/* A time is 0 if it is not known. */
typedef struct {
    double p50_ns, p99_ns, max_ns;
    uint64_t slowest; /* the index of the board that takes max_ns */
} board_spread;

board_spread board_times_spread(const board_times *t);

#endif
