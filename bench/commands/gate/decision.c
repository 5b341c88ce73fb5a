#include "commands/gate/decision.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* The means get no second test, and so a stricter first one. */
static const double RISK = 0.05, RISK_BY_MEANS = 0.01;

const char *change_name(change c)
{
    static const char *const names[] = {[CHANGE_UNDECIDED] = "undecided",
                                        [CHANGE_SAME] = "same",
                                        [CHANGE_FASTER] = "faster",
                                        [CHANGE_SLOWER] = "slower"};
    return names[c];
}

change change_of(interval ratio, double threshold)
{
    if (ratio.low > 1 + threshold)
        return CHANGE_SLOWER;
    if (!(ratio.high <= 1 + threshold))
        return CHANGE_UNDECIDED;
    return ratio.high < 1 && ratio.middle < 1 - threshold ? CHANGE_FASTER : CHANGE_SAME;
}

static interval median_at_risk(const decision *d, double risk)
{
    return d->count ? stats_median_at_any_time(d->ratios, d->count, 1 - risk)
                    : (interval){0, NAN, INFINITY};
}

static interval median_ratio(const decision *d)
{
    return median_at_risk(d, RISK);
}

/* Any one case can raise a false alarm, so they share that risk. Few are ever confirmed, and each
 * has passed the stricter test first. A false pass needs the very case that is slower to be
 * mistaken, so that risk does not grow with the number of cases. */
static change change_by_median(const decision *d)
{
    const change found = change_of(median_ratio(d), d->threshold);
    return found != CHANGE_SLOWER || d->confirming
               ? found
               : change_of(median_at_risk(d, RISK / (double)d->cases), d->threshold);
}

static double mean_ratio(const decision *d)
{
    return stats_mean(d->new_ns, d->parts) / stats_mean(d->old_ns, d->parts);
}

/* -1, 0 or 1: below, within or above the threshold. */
static int band_of(const decision *d, double ratio)
{
    return (ratio > 1 + d->threshold) - (ratio < 1 - d->threshold);
}

bool decision_rests_on_means(const decision *d)
{
    if (d->verdict != CHANGE_UNDECIDED || d->count == 0)
        return d->by_means;
    const double median = median_ratio(d).middle, mean = mean_ratio(d);
    return band_of(d, mean) != band_of(d, median) ||
           (band_of(d, mean) > 0 && mean > median * (1 + d->threshold));
}

static double confidence_in_means(const decision *d)
{
    return 1 - RISK_BY_MEANS / (double)d->cases;
}

bool decision_suspects_rare_boards(const decision *d)
{
    return d->verdict == CHANGE_UNDECIDED && decision_rests_on_means(d) &&
           band_of(d, mean_ratio(d)) > 0 && median_ratio(d).low > 0;
}

static interval in_the_long_run(rare_boards rare, double usual_ns)
{
    const interval share = rare.count ? stats_rare_event(rare.count) : (interval){0};
    const double added = rare.ns / usual_ns;
    return (interval){share.low * added, added, share.high * added};
}

void decision_count_rare_boards(decision *d, rare_boards old, rare_boards new)
{
    const double usual_ns = stats_median(d->old_ns, d->parts, 1 - RISK).middle;
    const interval median = median_ratio(d), more_old = in_the_long_run(old, usual_ns),
                   more_new = in_the_long_run(new, usual_ns);
    d->with_rare_boards = (interval){(median.low + more_new.low) / (1 + more_old.high),
                                     (median.middle + more_new.middle) / (1 + more_old.middle),
                                     (median.high + more_new.high) / (1 + more_old.low)};
    d->by_rare_boards =
        new.count > 0 && change_of(d->with_rare_boards, d->threshold) == CHANGE_SLOWER;
    d->verdict = d->by_rare_boards ? CHANGE_SLOWER : d->verdict;
}

interval decision_ratio(const decision *d)
{
    if (d->by_rare_boards)
        return d->with_rare_boards;
    return decision_rests_on_means(d)
               ? stats_ratio_of_means(d->new_ns, d->old_ns, d->parts, confidence_in_means(d))
               : median_ratio(d);
}

static change decide(decision *d)
{
    const interval median = median_ratio(d);
    const change by_median = change_by_median(d);
    const int band = band_of(d, mean_ratio(d));
    if (by_median == CHANGE_SLOWER && mean_ratio(d) > 1)
        return CHANGE_SLOWER;
    if (band > 0) {
        d->by_means = decision_rests_on_means(d) &&
                      stats_mean_exceeds(d->new_ns, d->old_ns, d->parts, 1 + d->threshold,
                                         confidence_in_means(d));
        return d->by_means ? CHANGE_SLOWER : CHANGE_UNDECIDED;
    }
    if (d->boards < d->boards_needed || by_median == CHANGE_SLOWER || by_median == CHANGE_UNDECIDED)
        return CHANGE_UNDECIDED;
    if (band == 0)
        return by_median;
    d->by_means = median.high >= 1 &&
                  stats_mean_exceeds(d->old_ns, d->new_ns, d->parts, 1, confidence_in_means(d));
    return median.high < 1 || d->by_means ? CHANGE_FASTER : CHANGE_UNDECIDED;
}

static void append(double **values, size_t count, double value)
{
    *values = grow(*values, count, sizeof **values);
    (*values)[count] = value;
}

void decision_add(decision *d, const double *old_ns, const double *new_ns, size_t parts,
                  size_t boards)
{
    append(&d->ratios, d->count++, stats_mean(new_ns, parts) / stats_mean(old_ns, parts));
    for (size_t i = 0; i < parts; i++, d->parts++) {
        append(&d->old_ns, d->parts, old_ns[i]);
        append(&d->new_ns, d->parts, new_ns[i]);
    }
    d->taken++;
    d->boards += boards;
    d->verdict = decide(d);
    if (d->verdict == CHANGE_SLOWER && !d->by_means && !d->confirming) {
        d->verdict = CHANGE_UNDECIDED;
        d->confirming = true;
        d->count = d->parts = d->boards = 0;
    }
}

void decision_free(decision *d)
{
    free(d->ratios);
    free(d->old_ns);
    free(d->new_ns);
}
