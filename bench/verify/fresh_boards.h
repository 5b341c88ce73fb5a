/* After the corpus: as many small random boards as fit in a few seconds, to find rare faults.
 *
 * A solution gets many of them in one process for as long as it survives that, and from then on
 * one per fresh state. A failure counts only if it happens again from fresh state. */
#ifndef BENCH_VERIFY_FRESH_BOARDS_H
#define BENCH_VERIFY_FRESH_BOARDS_H

#include "verify/schedule.h"

/* Adds to the schedule's result. It does nothing for a built-in, for boards other than the corpus,
 * or after a verdict that disqualifies. */
bool volume_run(const schedule *after, pivot_error *error);

/* Whether another batch is due after this many boards and seconds. */
bool volume_continues(const schedule *after, uint64_t boards, double seconds);

#endif
