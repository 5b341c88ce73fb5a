/* The tables of a report, for the caller to print and free. */
#ifndef REPORT_TABLES_H
#define REPORT_TABLES_H

#include "output/table.h"
#include "report/view.h"

table *ranking_table(const run_record *run, const ranking *r);

/* Each contestant's time on each case of the ranking. */
table *times_table(const run_record *run, const ranking *r);

/* Each contestant's time at each size of the workload that begins at case `first`. */
table *sizes_table(const run_record *run, const ranking *r, size_t first);

/* Each contestant against the baseline, on each case of the ranking. `shaded` is for the page. */
table *speed_up_table(const run_record *run, const ranking *r, bool shaded);

/* The strength of the colour for a speed-up, from 0 to 1. */
double speed_up_shade(double speed_up);

/* The times of several runs on the headline cases. It names no winner. */
table *runs_table(const view *v);

/* A row for every result of every run. */
table *results_table(const view *v);

#endif
