/* What /proc says about our descendants. */
#ifndef BENCH_PROCESS_USAGE_H
#define BENCH_PROCESS_USAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* Of all the threads and processes in a child's group. */
typedef struct {
    size_t resident_bytes;
    double running_seconds; /* of processor time */
    bool runnable;          /* one of them is running, or waiting for a processor */
} process_usage;

process_usage process_usage_of(pid_t child);

/* Much cheaper: the processor time of the child's threads, and of the children that it reaped. */
double process_running_seconds(pid_t child);

/* The most that the running child itself has had resident. */
size_t process_peak_bytes(pid_t child);

/* How long a child's main thread has run, and has waited for a processor. All zero if the kernel
 * does not say, or there is no such child. */
typedef struct {
    double running_ns, waiting_ns;
    double other_threads_ns; /* that its other threads have run, those that ended too */

} process_times;

process_times process_times_of(pid_t child);

/* Whether it has any now, or has reaped one. It is about as slow as process_usage_of. */
bool process_has_had_children(pid_t child);

/* Kills and reaps every descendant of this process, which should be a subreaper. */
void process_end_descendants(void);

#endif
