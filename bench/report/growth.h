/* How a time grows with the size of the board. */
#ifndef BENCH_REPORT_GROWTH_H
#define BENCH_REPORT_GROWTH_H

#include "document/units.h"
#include "run/record.h"

/* The k of time = c * side^k. */
typedef struct {
    interval exponent;  /* all NAN if the times cannot support one */
    size_t first, last; /* the cases that it was fitted from and to */
} growth_fit;

/* For the contestant's times from case `first` to before `end`, which are of one workload. It needs
 * only the figures' `ns`. */
growth_fit growth_of(const run_record *run, size_t first, size_t end, size_t who, timing_mode mode);

/* "2.0±0.1", with a margin that holds the interval. */
short_text growth_text(interval exponent);

#endif
