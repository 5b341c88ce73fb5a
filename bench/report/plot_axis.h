/* The range and the tics of a plot's two axes, as gnuplot commands. */
#ifndef BENCH_REPORT_PLOT_AXIS_H
#define BENCH_REPORT_PLOT_AXIS_H

#include "report/chart.h"

/* The axis of times, bytes or speed-ups. */
typedef struct {
    double from, to;
    double most;    /* no tic goes past it */
    double beyond;  /* where a failure is marked, past the largest value */
    double zero_at; /* where a logarithmic axis has 0, below the least value; 0 if it has none */
} value_axis;

/* For all of the chart's lines, or for those of its detail. */
value_axis value_axis_of(const chart *c, bool detail);

/* `name` is 'x' or 'y'. */
void value_axis_put(FILE *out, const chart *c, value_axis axis, char name, int most_tics);

/* The x axis of sizes, densities or commits. About `room` characters fit along it. */
void place_axis_put(FILE *out, const chart *c, int room);

/* The place, moved by this share of the axis. */
double place_moved(const chart *c, double x, double share);

#endif
