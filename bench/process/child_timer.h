/* The time that counts against a child's limits and budgets: the processor time of all its threads
 * and children, plus the time for which all of them were asleep or blocked. Time spent waiting for
 * a processor does not count, so a busy machine does not change the result. */
#ifndef BENCH_PROCESS_CHILD_TIMER_H
#define BENCH_PROCESS_CHILD_TIMER_H

#include "base/clock.h"
#include "process/usage.h"

/* All zero is a new timer. One timer may follow several children, one after another. */
typedef struct child_timer {
    double seconds;        /* in all, so far */
    size_t resident_bytes; /* at the last sample */

    /* Sleep is found by sampling. By default a wait shorter than the sampling interval gets no
     * sample, so that nothing disturbs a timing. Set this to count many short sleeps too. */
    bool samples_short_waits;

    pid_t child;
    double running, running_at_sample; /* the child's processor seconds */
    double own_waiting;                /* this thread's seconds of waiting for a processor */
    wait_timer since_sample;
} child_timer;

void child_timer_attach(child_timer *t, pid_t child);

/* A wait for the child is: resume; poll for at most child_timer_poll_ms and update, in a loop; and
 * pause, before the child is reaped. */
void child_timer_resume(child_timer *t);
int child_timer_poll_ms(const child_timer *t);
void child_timer_update(child_timer *t);
void child_timer_pause(child_timer *t);

/* Whether t->seconds has certainly grown by more than `limit` since it was `start`. */
bool child_timer_exceeds(const child_timer *t, double start, double limit);

/* Adds one sample: the child's usage after `gap` seconds, of which we ourselves spent `own_wait`
 * waiting for a processor. child_timer_update calls it. */
void child_timer_add_sample(child_timer *t, process_usage usage, double gap, double own_wait);

#endif
