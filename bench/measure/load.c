#include "measure/load.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/stats.h"
#include "base/text.h"

#include <math.h>

/* In seconds. A probe must last several time slices to meet the other processes. */
static const double PROBE = 0.012, BETWEEN_PROBES = 0.5;
static const double BUSY = 0.15;
enum { PROBES_FOR_A_WARNING = 8 };

double load_own_time(load_history *history, double ns, process_times spent)
{
    if (ns <= spent.running_ns) {
        history->timed_ns += ns;
        history->running_ns += spent.running_ns;
        return ns;
    }
    /* The wait may include some from before the clock started, so subtracting it can give too
     * little. The running time includes copying the boards, so only its usual share counts. */
    const double share = history->running_ns > 0 ? history->timed_ns / history->running_ns : 1;
    const double for_others = fmax(spent.waiting_ns - fmax(spent.other_threads_ns, 0), 0);
    const double own = fmax(ns - for_others, spent.running_ns * share);
    return own > 0 ? own : ns;
}

static double probed_at, *shares;
static size_t probes;
static bool corrected = true;

void load_cannot_be_left_out(void)
{
    corrected = false;
}

static void probe_now(void)
{
    const double start = clock_seconds();
    for (const double until = clock_thread_seconds() + PROBE; clock_thread_seconds() < until;)
        continue;
    probed_at = clock_seconds();
    shares = grow(shares, probes, sizeof *shares);
    shares[probes++] = fmax(1 - PROBE / (probed_at - start), 0);
}

void load_probe(void)
{
    if (clock_seconds() - probed_at >= BETWEEN_PROBES)
        probe_now();
}

double load_usual_share(const double *lost, size_t count)
{
    AUTO_FREE double *sorted = stats_sorted(lost, count);
    return stats_mean(sorted, count - count / 4);
}

double load_share(void)
{
    while (probes > 0 && probes < PROBES_FOR_A_WARNING && load_usual_share(shares, probes) >= BUSY)
        probe_now();
    return probes > 0 ? load_usual_share(shares, probes) : 0;
}

char *load_warning(double share)
{
    if (share < BUSY)
        return NULL;
    return text_format(
        "The machine was busy: other processes took %.0f%% of the processor's time. %s",
        100 * share,
        corrected
            ? "The time spent waiting is left out, except for a solution that starts processes, "
              "but the figures are less exact than on an idle machine."
            : "That time cannot be left out in process mode, or for Java and JavaScript, so "
              "the figures may be far off: measure again on an idle machine.");
}
