/* A run's plots, drawn by gnuplot from the scripts in scripts/plots. */
#ifndef REPORT_PLOTS_H
#define REPORT_PLOTS_H

#include "timing/record.h"

#include <pivot/error.h>

#define PLOT_OVERVIEW SIZE_MAX

typedef struct {
    size_t first; /* the first case of its workload, or PLOT_OVERVIEW */
    char *name;   /* of its file */
    char *svg;
} plot;

typedef struct {
    plot *items;
    size_t count;
} plot_list;

/* Fails, naming the package, if gnuplot is missing. */
bool plots_possible(pivot_error *error);

/* The files that a run on these cases may have: the overview, then one per workload. */
words plot_names(const run_record *run);

/* A run with no times has no plots, and on failure the list is empty too.
 * The janitor must be running. */
bool plots_draw(plot_list *plots, const run_record *run, pivot_error *error);
void plots_free(plot_list *plots);

/* NULL if there is no such plot. */
const plot *plots_find(const plot_list *plots, size_t first);

#endif
