/* How a C or C++ solution is given its board, by the runner and by a kept executable alike.
 * The latter holds the user's code too, so these names begin with pivot_. */
#ifndef BENCH_RUNNER_CALL_H
#define BENCH_RUNNER_CALL_H

#include "runner/adapters/entry.h"

#include <pivot/board.h>

#ifdef __cplusplus
extern "C" {
#endif

void pivot_call_prepare(const pivot_entry *entry, const pivot_board *board, pivot_call *call);
void pivot_call_release(const pivot_entry *entry, pivot_call *call);

/* Small boards are timed several at a time, so that reading the clock is not most of their time. */
enum { CELLS_PER_TIMING = 8192, CALLS_PER_TIMING = 64 };

/* glibc decides from the blocks that were freed before whether a large one costs page faults on
 * every call. This fixes its thresholds, so that a time does not depend on that history. */
void pivot_fix_heap_thresholds(void);

#ifdef __cplusplus
}
#endif
#endif
