#include "support/stats.h"

#include "support/memory.h"

#include <math.h>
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

interval stats_median(const double *values, size_t count, double confidence)
{
    double *sorted = memcpy(allocate(count, sizeof *sorted), values, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, ascending);
    const size_t left_out = trimmed(count, confidence);
    const interval result = {.low = sorted[left_out],
                             .middle = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2,
                             .high = sorted[count - 1 - left_out]};
    free(sorted);
    return result;
}

interval stats_paired_ratio(const double *over, const double *under, size_t count,
                            double confidence)
{
    double *logs = allocate(count, sizeof *logs);
    for (size_t i = 0; i < count; i++)
        logs[i] = log(over[i] / under[i]);
    const interval of_logs = stats_median(logs, count, confidence);
    free(logs);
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
