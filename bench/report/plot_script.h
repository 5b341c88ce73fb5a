/* Whole gnuplot scripts, for the caller to free: a run's data, then the files of scripts/plots.
 * scripts/plots/common.gp lists the variables that pass between the two. */
#ifndef REPORT_PLOT_SCRIPT_H
#define REPORT_PLOT_SCRIPT_H

#include "report/ranking.h"

/* Everyone's time on each case that the ranking counts. */
char *overview_script(const run_record *run, const ranking *r);

/* Time against size, on the workload that begins at case `first`. */
char *workload_script(const run_record *run, const ranking *r, size_t first);

#endif
