/* Other processes on the machine: leaving their time out of a timing, and saying how busy it was.
 */
#ifndef BENCH_MEASURE_LOAD_H
#define BENCH_MEASURE_LOAD_H

#include "process/usage.h"

/* What a runner's undisturbed requests have shown. All zero to begin with. */
typedef struct {
    double timed_ns, running_ns;
} load_history;

/* `ns`, which a runner's clock showed for a request, without the time for which it waited for a
 * processor. `spent` is the kernel's account of its main thread during the request. Time that the
 * contestant spent asleep, or waiting for its own threads, stays in. So does the time for which
 * they may have kept it from a processor. */
double load_own_time(load_history *history, double ns, process_times spent);

/* Measures for a few milliseconds how long this thread must wait for a processor, unless that was
 * done a moment ago. Call it before each timing, and say whether load_own_time can correct that. */
void load_probe(bool correctable);

/* The share of the time that the probes lost, from 0 to 1. */
double load_share(void);

/* For the caller to free; NULL if so small a share does not matter. */
char *load_warning(double share);

#endif
