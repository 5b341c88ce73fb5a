/* The times of single boards, for one contestant on one case. It is arithmetic, and runs nothing.
 *
 * Noise only ever adds time, so a board's time is the least of its timings, and the slow end counts
 * only boards that were timed at least twice. */
#ifndef BENCH_MEASURE_BOARD_TIMES_H
#define BENCH_MEASURE_BOARD_TIMES_H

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
    double usual_ns;  /* the mean time per board, as far as it is known; the caller keeps it */
    double looked_ns; /* the largest excess of a turn whose boards were then timed one by one */
} board_times;

/* Adds a board that has no timing yet, and returns its place. */
size_t board_times_add(board_times *t, uint64_t index, bool singled_out);
void board_times_record(board_times *t, size_t place, double ns);

/* Writes the places of at most `most` boards that should be timed again, slowest first, and returns
 * how many. With `only_serious` it leaves out those that could change a figure only a little. */
size_t board_times_in_doubt(const board_times *t, bool only_serious, size_t *places, size_t most);

/* Whether the boards of a turn that took `ns` should be timed one by one, because one of them may
 * be the slowest so far, or very slow. */
bool board_times_suspect_turn(board_times *t, size_t boards, double ns);

/* How much longer than usual a board takes if it is confirmed as very slow, and otherwise 0. Such a
 * board makes a sample of `sample_boards` stand out, so that a median of samples can miss it. */
double board_times_excess(const board_times *t, const board_time *board, size_t sample_boards);

/* A time is 0 if it is not known. */
typedef struct {
    double p50_ns, p99_ns, max_ns;
    uint64_t slowest; /* the index of the board that takes max_ns */
} board_spread;

board_spread board_times_spread(const board_times *t);

#endif
