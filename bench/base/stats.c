#include "base/stats.h"

#include "base/memory.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static int ascending(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* How many values may be left out at each end. The count of values below the true median is
 * binomial, and the interval misses on one side if that count is no more than those left out. */
static size_t trimmed(size_t count, double confidence)
{
    double log_chance = -(double)count * M_LN2, tail = exp(log_chance);
    for (size_t left_out = 0;; left_out++) {
        log_chance += log((double)(count - left_out) / (double)(left_out + 1));
        tail += exp(log_chance);
        if (2 * tail > 1 - confidence)
            return left_out;
    }
}

double *stats_sorted(const double *values, size_t count)
{
    double *sorted = memcpy(allocate(count, sizeof *sorted), values, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, ascending);
    return sorted;
}

static double middle_of(const double *sorted, size_t count)
{
    return (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
}

interval stats_median(const double *values, size_t count, double confidence)
{
    AUTO_FREE double *sorted = stats_sorted(values, count);
    const size_t left_out = trimmed(count, confidence);
    const interval result = {.low = sorted[left_out],
                             .middle = middle_of(sorted, count),
                             .high = sorted[count - 1 - left_out]};
    return result;
}

interval stats_paired_ratio(const double *over, const double *under, size_t count,
                            double confidence)
{
    AUTO_FREE double *logs = allocate(count, sizeof *logs);
    for (size_t i = 0; i < count; i++)
        logs[i] = log(over[i] / under[i]);
    const interval of_logs = stats_median(logs, count, confidence);
    return (interval){exp(of_logs.low), exp(of_logs.middle), exp(of_logs.high)};
}

double stats_exponent(const double *x, const double *y, size_t count)
{
    double mean = 0, spread = 0, together = 0;
    for (size_t i = 0; i < count; i++)
        mean += log(x[i]) / (double)count;
    for (size_t i = 0; i < count; i++) {
        const double away = log(x[i]) - mean;
        spread += away * away;
        together += away * log(y[i]);
    }
    return spread > 1e-12 ? together / spread : NAN;
}

/* The log of the evidence against a fair coin, after `heads` in `count` tosses: the likelihood
 * under Jeffreys' prior over that of the fair coin. If the coin is fair this is a martingale, so by
 * Ville's inequality it ever reaches 1 / risk with at most that risk. */
static double log_evidence(size_t heads, size_t count)
{
    return lgamma((double)heads + 0.5) + lgamma((double)(count - heads) + 0.5) -
           lgamma((double)count + 1) - log(M_PI) + (double)count * M_LN2;
}

/* As `trimmed`; SIZE_MAX if the values are too few for any bound. */
static size_t trimmed_at_any_time(size_t count, double confidence)
{
    size_t below = 0;
    while (2 * below < count && log_evidence(below, count) >= -log(1 - confidence))
        below++;
    return below - 1;
}

interval stats_median_at_any_time(const double *values, size_t count, double confidence)
{
    AUTO_FREE double *sorted = stats_sorted(values, count);
    const size_t left_out = trimmed_at_any_time(count, confidence);
    return left_out == SIZE_MAX ? (interval){0, middle_of(sorted, count), INFINITY}
                                : (interval){sorted[left_out], middle_of(sorted, count),
                                             sorted[count - 1 - left_out]};
}

/* Independent values change sides of their median every other time. If a share p of the steps do,
 * the count of values on one side varies as it would for count * p / (1 - p) independent ones. */
static size_t independent_count(const double *values, size_t count, double middle)
{
    enum { ENOUGH_TO_TELL = 12, FEWEST = 6 };
    size_t changes = 0;
    for (size_t i = 1; i < count; i++)
        changes += (values[i] > middle) != (values[i - 1] > middle);
    return count < ENOUGH_TO_TELL || 2 * changes + 1 >= count
               ? count
               : stats_count(
                     fmax((double)(count * changes) / (double)(count - 1 - changes), FEWEST),
                     count);
}

interval stats_median_over_time(const double *values, size_t count, double confidence,
                                bool at_any_time)
{
    interval result = at_any_time ? stats_median_at_any_time(values, count, confidence)
                                  : stats_median(values, count, confidence);
    const size_t fewer = independent_count(values, count, result.middle);
    const size_t of_fewer = (at_any_time ? trimmed_at_any_time : trimmed)(fewer, confidence);
    const size_t left_out =
        of_fewer == SIZE_MAX ? 0 : (of_fewer + 1) * (count + 1) / (fewer + 1) - 1;
    AUTO_FREE double *sorted = stats_sorted(values, count);
    result.low = fmin(result.low, sorted[left_out]);
    result.high = fmax(result.high, sorted[count - 1 - left_out]);
    return result;
}

/* How many of the averages of two values, or of one with itself, are at most `limit`. */
static double averages_up_to(const double *sorted, size_t count, double limit)
{
    double found = 0;
    for (size_t first = 0, end = count; first < end;)
        if (sorted[first] + sorted[end - 1] <= 2 * limit)
            found += (double)(end - first++);
        else
            end--;
    return found;
}

/* The least of those averages that has more than `below` of them at or under it. */
static double average_after(const double *sorted, size_t count, double below)
{
    double low = sorted[0], high = sorted[count - 1];
    for (int step = 0; step < 50; step++) {
        const double middle = (low + high) / 2;
        *(averages_up_to(sorted, count, middle) > below ? &high : &low) = middle;
    }
    return high;
}

/* The share of those averages that may be left out at each end, by Wilcoxon's signed-rank test. Its
 * normal approximation errs on the safe side this far out. */
static double share_left_out(size_t count, double confidence)
{
    double low = 0, z = 10;
    while (z - low > 1e-6)
        *(erfc((low + z) / 2 / M_SQRT2) > 1 - confidence ? &low : &z) = (low + z) / 2;
    const double n = (double)count, all = n * (n + 1) / 2;
    return fmax(all / 2 - z * sqrt(all * (2 * n + 1) / 12) - 0.5, 0) / all;
}

interval stats_ratio_over_time(const double *ratios, size_t count, double confidence)
{
    AUTO_FREE double *logs = stats_sorted(ratios, count);
    const double middle = middle_of(logs, count), all = (double)(count * (count + 1)) / 2;
    for (size_t i = 0; i < count; i++)
        logs[i] = log(logs[i]);
    const double left_out =
        floor(all * share_left_out(independent_count(ratios, count, middle), confidence));
    return (interval){fmin(exp(average_after(logs, count, left_out)), middle), middle,
                      fmax(exp(average_after(logs, count, all - left_out - 1)), middle)};
}

double stats_mean(const double *values, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return sum / (double)count;
}

/* A gambler bets on the sign of each difference, and stakes more on a large one. If the signs are
 * fair, the wealth is a martingale, as above. It is averaged over several scales of "large". */
bool stats_mean_exceeds(const double *over, const double *under, size_t count, double ratio,
                        double confidence)
{
    static const double scales[] = {1.0 / 16, 0.25, 1, 4, 16, 64};
    const double unit = (over[0] + ratio * under[0]) / 2;
    const size_t scale_count = COUNT_OF(scales);
    double wealth = 0;
    for (size_t k = 0; k < scale_count; k++) {
        double log_wealth = 0;
        for (size_t i = 0; i < count; i++)
            log_wealth += log1p(tanh(scales[k] * (over[i] - ratio * under[i]) / unit));
        wealth += exp(log_wealth);
    }
    return wealth * (1 - confidence) >= (double)scale_count;
}

/* By bisection on the logarithm, from the ratio of the means down to a thousandth of it. */
static double lower_bound(const double *over, const double *under, size_t count, double confidence)
{
    double high = stats_mean(over, count) / stats_mean(under, count), low = high / 1000;
    if (!stats_mean_exceeds(over, under, count, low, confidence))
        return 0;
    for (int step = 0; step < 24; step++) {
        const double middle = sqrt(low * high);
        *(stats_mean_exceeds(over, under, count, middle, confidence) ? &low : &high) = middle;
    }
    return low;
}

interval stats_ratio_of_means(const double *over, const double *under, size_t count,
                              double confidence)
{
    const double inverse = lower_bound(under, over, count, confidence);
    return (interval){lower_bound(over, under, count, confidence),
                      stats_mean(over, count) / stats_mean(under, count),
                      inverse > 0 ? 1 / inverse : INFINITY};
}

/* Wilson and Hilferty's approximation to the bounds of a Poisson count. */
interval stats_rare_event(size_t seen)
{
    const double z = 1.645, k = (double)seen;
    const double low = pow(1 - 1 / (9 * k) - z / (3 * sqrt(k)), 3);
    const double high = (k + 1) / k * pow(1 - 1 / (9 * (k + 1)) + z / (3 * sqrt(k + 1)), 3);
    return (interval){low, 1, high};
}
