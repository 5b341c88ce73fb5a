/* The options that bench and report share, which choose how the results are shown. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/cli.h"
#include "report/print.h"

typedef struct {
    table_options tables;
    bool plot, png;
} show_options;

/* An argp child whose input is a zeroed show_options. */
extern const struct argp cli_show;

/* Both print to standard output; the second only with --plot. */
void show_tables(const view *v, const show_options *chosen);
void show_plots(const view *v, const show_options *chosen);

/* Prints the runs' warnings on standard error. */
void show_warnings(const view *v);

/* As cli_check_output, for --out and for every file that it would replace. */
void cli_check_run_folder(const char *path, const command_inputs *inputs);

#endif
