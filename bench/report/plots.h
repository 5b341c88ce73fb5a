/* A report's plots, drawn by gnuplot from the scripts in scripts/plots. The supervisor must be
 * running. A report with no times has no plots. */
#ifndef REPORT_PLOTS_H
#define REPORT_PLOTS_H

#include "report/plot_script.h"

#include <pivot/error.h>

typedef struct {
    size_t first; /* the first case of its workload, or PLOT_OVERVIEW */
    canvas on;
    char *name;  /* of its file; NULL if it goes only into the page or to a terminal */
    char *bytes; /* with a NUL after them */
    size_t size;
} plot;

typedef struct {
    plot *items;
    size_t count;
} plot_list;

/* Fails, naming the package, if gnuplot is missing. */
bool plots_possible(pivot_error *error);

/* The files that these runs' plots may have. Only their cases' workloads are looked at. */
string_list plot_names(const run_record *runs, size_t count, bool png);

/* The files, and the pictures for the page. On failure the list is empty. */
bool plots_draw(plot_list *plots, const view *v, bool png, pivot_error *error);
void plots_free(plot_list *plots);

/* NULL if there is no such plot. */
const plot *plots_find(const plot_list *plots, size_t first, canvas on);

/* Prints each workload's plot and key in characters, `columns` wide. As Markdown they are indented,
 * which makes a block of code that no name can end. */
bool plots_print(FILE *out, const view *v, int columns, bool markdown, pivot_error *error);

#endif
