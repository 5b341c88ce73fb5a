/* Clocks. */
#ifndef BENCH_BASE_CLOCK_H
#define BENCH_BASE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

static inline uint64_t clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}

static inline double clock_seconds(void)
{
    return (double)clock_ns() * 1e-9;
}

static inline bool clock_is_before(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec < b.tv_sec : a.tv_nsec < b.tv_nsec;
}

/* The processor time of the calling thread. */
static inline double clock_thread_seconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

/* The seconds spent waiting on a child, for a loop that reads it many times a second. A longer gap
 * means that we were suspended, as by Ctrl-Z, which must not count against the child. */
typedef struct {
    double read_at, seconds;
} wait_timer;

static inline wait_timer wait_timer_start(void)
{
    return (wait_timer){.read_at = clock_seconds()};
}

static inline double wait_timer_read(wait_timer *timer)
{
    const double now = clock_seconds(), gap = now - timer->read_at;
    timer->read_at = now;
    return timer->seconds += gap < 0.5 ? gap : 0;
}

#endif
