/* A report's plots, drawn by gnuplot. The supervisor must be
 * running. */
#ifndef BENCH_REPORT_PLOTS_H
#define BENCH_REPORT_PLOTS_H

#include "base/file_set.h"
#include "report/chart.h"

/* Fails, naming the package, if gnuplot is missing. */
bool plots_possible(pivot_error *error);

/* The files that these runs' plots may have. It needs only their labels and workloads. */
string_list plot_names(const run_record *runs, size_t count, plot_look look);

/* Adds the charts to `files`, each with its script, and the page's pictures to `for_page`. Adds a
 * sentence to `warnings` if a PNG or a PDF lacks some characters. */
bool plots_draw(const chart_list *charts, plot_look look, file_set *files, file_set *for_page,
                string_list *warnings, pivot_error *error);

/* Prints each plot of time, and its key, in characters, `columns` wide. As Markdown they are
 * indented, which makes a block of code that no name can end. */
bool plots_print(FILE *out, const view *v, int columns, bool markdown, pivot_error *error);

#endif
