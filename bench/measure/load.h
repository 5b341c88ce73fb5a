/* Other processes on the machine: leaving their time out of a timing, and saying how busy it was.
 *
 * The time for which a contestant waited for a processor, by the kernel's account, is left out.
 * Time asleep stays in, and so does that for which its own threads ran. Between rounds, while no
 * contestant runs, the harness measures what share of a processor it loses; the mean without the
 * worst quarter is `busy_percent`. */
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

/* Says that a timing was taken from which load_own_time cannot take the time of other processes. */
void load_cannot_be_left_out(void);

/* Measures for a few milliseconds how long this thread must wait for a processor, unless that was
 * done a moment ago. Call it before each round, while no contestant's process is running: their
 * threads are not other people's work. */
void load_probe(void);

/* The mean of these probes' shares without the largest quarter, since even an idle machine takes
 * the processor away now and then. */
double load_usual_share(const double *lost, size_t count);

/* That share of the time for the probes so far, from 0 to 1. It may probe again. */
double load_share(void);

/* For the caller to free; NULL if so small a share does not matter. */
char *load_warning(double share);

#endif
