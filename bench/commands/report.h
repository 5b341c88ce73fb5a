/* The options that bench and report share, which choose how the results are shown. */
#ifndef BENCH_COMMANDS_REPORT_H
#define BENCH_COMMANDS_REPORT_H

#include "commands/options.h"
#include "report/view.h"

typedef struct {
    unsigned tables; /* as tables_print takes them */
    bool markdown, plot;
    plot_look look;
    int scale;            /* as --scale gives it; negative if it is not given */
    const char *baseline; /* a contestant's label, or NULL */
} show_options;

/* `chosen` must be all zero. */
void show_options_add(option_table *t, show_options *chosen);

/* The look that was asked for, and otherwise the one that `pivot bench` kept with the first run. */
plot_look show_look(const show_options *chosen, const run_record *runs);
void show_keep_look(const show_options *chosen, run_record *run);

/* Both print to standard output; the second only with --plot. */
void show_tables(const view *v, const show_options *chosen);
void show_plots(const view *v, const show_options *chosen);

/* Prints the runs' warnings, and then those about the plots, on standard error. Frees the list. */
void show_warnings(const view *v, string_list *about_plots);

/* Says where the rest of the run is. */
void show_where(const char *folder, const show_options *chosen);

/* Exits unless --baseline, if it was given, is the label of a contestant in one of the runs. */
void cli_check_baseline(const show_options *chosen, const run_record *runs, size_t count);

#endif
