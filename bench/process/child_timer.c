#include "process/child_timer.h"

#include "process/process.h"

#include <math.h>
#include <unistd.h>

static const double INTERVAL = PROCESS_POLL_MS * 1e-3;

/* One interval, and two of the clock ticks in which Linux reports the time of ended children. */
static const double RESOLUTION = PROCESS_POLL_MS * 1e-3 + 0.02;

static double own_waiting(void)
{
    return process_times_of(gettid()).waiting_ns * 1e-9;
}

/* A reading can be lower than the last one, if it lacks a child that is still running. */
static void add_running(child_timer *t, double running)
{
    t->seconds += fmax(0, running - t->running);
    t->running = fmax(t->running, running);
}

void child_timer_attach(child_timer *t, pid_t child)
{
    t->child = child;
    t->running = t->running_at_sample = 0;
    t->resident_bytes = 0;
    t->own_waiting = own_waiting();
    t->since_sample.read_at = clock_seconds();
}

void child_timer_resume(child_timer *t)
{
    const double now = clock_seconds();
    /* What a runtime's threads did in a long pause is not part of the next wait. */
    if (now - t->since_sample.read_at > INTERVAL)
        t->running = fmax(t->running, process_running_seconds(t->child));
    t->since_sample = (wait_timer){now, t->samples_short_waits ? t->since_sample.seconds : 0};
}

int child_timer_poll_ms(const child_timer *t)
{
    return (int)fmax(1, ceil((INTERVAL - t->since_sample.seconds) * 1e3));
}

void child_timer_add_sample(child_timer *t, process_usage usage, double gap, double own_wait)
{
    /* A child that has not run at all slept through the gap. One that has run may have been
     * blocked on a pipe to us while we waited for a processor. */
    if (!usage.runnable)
        t->seconds += usage.running_seconds == t->running_at_sample ? gap : fmax(0, gap - own_wait);
    add_running(t, usage.running_seconds);
    t->running_at_sample = usage.running_seconds;
    t->resident_bytes = usage.resident_bytes;
}

void child_timer_update(child_timer *t)
{
    if (wait_timer_read(&t->since_sample) < INTERVAL)
        return;
    const double waiting = own_waiting();
    child_timer_add_sample(t, process_usage_of(t->child), t->since_sample.seconds,
                           waiting - t->own_waiting);
    t->own_waiting = waiting;
    t->since_sample.seconds = 0;
}

void child_timer_pause(child_timer *t)
{
    wait_timer_read(&t->since_sample);
    add_running(t, process_running_seconds(t->child));
}

bool child_timer_exceeds(const child_timer *t, double start, double limit)
{
    return t->seconds - start > limit + RESOLUTION;
}
