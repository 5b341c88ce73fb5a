/* A run's folder. Only files that its run.json lists are ever replaced or removed. */
#ifndef BENCH_REPORT_FOLDER_H
#define BENCH_REPORT_FOLDER_H

#include "report/view.h"

#include <pivot/error.h>

#define RUNS_FOLDER "pivot-runs"

/* Fails if the run, or the comparison of several, could not be written to the folder, and changes
 * nothing: call it before the timing. A comparison never replaces a run. Here and below, a NULL
 * path is a new dated folder under RUNS_FOLDER. */
bool run_folder_check(const char *path, const run_record *runs, size_t count, plot_look look,
                      pivot_error *error);

/* Writes the whole run, with the plots and the page of the part that is shown, and returns the
 * folder's path for the caller to free. Nothing there changes until every file is ready. Returns
 * NULL on failure; if only gnuplot failed and `keep_data`, the results are stored without plots,
 * and the message says so. `warnings` gets a sentence for each flaw in the plots. */
char *run_folder_write(const char *path, const view *whole, const view *shown, bool keep_data,
                       string_list *warnings, pivot_error *error);

/* The record is to be freed even if this fails. */
bool run_folder_read(const char *path, run_record *run, pivot_error *error);

/* The names of the files that belong to the run in the folder, which a new run would replace. */
string_list run_folder_files(const char *folder);

#endif
