/* A report's plots, drawn by gnuplot from the scripts in scripts/plots. The supervisor must be
 * running. A report with no times has no plots. */
#ifndef REPORT_PLOTS_H
#define REPORT_PLOTS_H

#include "report/plot_script.h"
#include "support/file_set.h"

/* Fails, naming the package, if gnuplot is missing. */
bool plots_possible(pivot_error *error);

/* The files that these runs' plots may have. Only their cases' workloads are looked at. */
string_list plot_names(const run_record *runs, size_t count, bool png);

/* For each canvas that has a set in `into`, adds a plot of each workload to that set. SVG and PNG
 * get the overview first. `columns` is the width of CANVAS_TEXT. */
bool plots_draw(const view *v, file_set *const into[CANVAS_COUNT], int columns, pivot_error *error);

/* Prints each workload's plot and key in characters, `columns` wide. As Markdown they are indented,
 * which makes a block of code that no name can end. */
bool plots_print(FILE *out, const view *v, int columns, bool markdown, pivot_error *error);

#endif
