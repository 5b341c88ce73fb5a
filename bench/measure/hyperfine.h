/* Timing a whole process with hyperfine. */
#ifndef BENCH_MEASURE_HYPERFINE_H
#define BENCH_MEASURE_HYPERFINE_H

#include "boards/board_set.h"
#include "measure/method.h"

/* Times one process that solves these boards. hyperfine checks no answers and sets no limits, so
 * the command is first run once without it. */
bool hyperfine_time(timing_method *m, const contestant *who, const launch *how, board_view boards,
                    outcome *result, pivot_error *error);

/* The outcome of the one command in hyperfine's JSON: a crash if any run of it failed, otherwise
 * its median time. */
bool hyperfine_outcome(const json_t *output, outcome *result, pivot_error *error);

#endif
