/* Statistics that assume nothing about the distribution: timings have long tails. */
#ifndef BENCH_BASE_STATS_H
#define BENCH_BASE_STATS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double low, middle, high;
} interval;

/* The median, and the narrowest pair of order statistics that holds the true median with at least
 * this confidence. Too few values for that (under six, at 0.95) give their whole range.
 * `count` must be at least 1, here and below. */
interval stats_median(const double *values, size_t count, double confidence);

/* The same for the ratios over[i] / under[i], in which whatever a pair shared cancels. */
interval stats_paired_ratio(const double *over, const double *under, size_t count,
                            double confidence);

/* The median of positive values, with an interval that keeps its confidence however often it is
 * looked at while they arrive. It is 0 to infinity while they are too few. */
interval stats_median_at_any_time(const double *values, size_t count, double confidence);

/* Either of those two medians, for values in the order of their time. If neighbours are alike, as
 * on a machine that has slow spells, the interval is that of the fewer values that they are worth.
 */
interval stats_median_over_time(const double *values, size_t count, double confidence,
                                bool at_any_time);

/* The median of ratios in the order of their time, for a count that was not chosen by looking at
 * them. The interval is Hodges and Lehmann's, on the logarithms, and a fifth narrower than that of
 * a median. It is exact if noise is as likely to favour one side as the other, as it is for two
 * copies of a program. Otherwise it is for a centre between the median and the geometric mean. */
interval stats_ratio_over_time(const double *ratios, size_t count, double confidence);

double stats_mean(const double *values, size_t count);

/* A copy in ascending order, for the caller to free. */
double *stats_sorted(const double *values, size_t count);

/* How often a rare event comes in the long run, as a multiple of the `seen` times (at least 1) that
 * it did come. Each bound holds with 95% confidence. */
interval stats_rare_event(size_t seen);

/* Whether the pairs show that mean(over) / mean(under) is above `ratio`. It too may be asked after
 * every pair. It assumes that at the true ratio, noise is as likely to favour one side as the
 * other; so a few large differences count only if they all fall on the same side. */
bool stats_mean_exceeds(const double *over, const double *under, size_t count, double ratio,
                        double confidence);

/* That ratio, between the bounds that this test can show; otherwise 0 or infinity. */
interval stats_ratio_of_means(const double *over, const double *under, size_t count,
                              double confidence);

/* The k of y = c * x^k, by least squares on the logarithms. NAN unless two x differ. */
double stats_exponent(const double *x, const double *y, size_t count);

/* An estimate as a count from 1 to `most`, rounded down. */
static inline size_t stats_count(double estimate, size_t most)
{
    return estimate >= (double)most ? most : estimate >= 1 ? (size_t)estimate : 1;
}

#endif
