/* What a report says about how its runs were made. What is not const is for the caller to free. */
#ifndef BENCH_REPORT_METADATA_H
#define BENCH_REPORT_METADATA_H

#include "report/view.h"

/* run_task for all the runs, which may differ. */
const char *view_task(const view *v);

/* The machine and the settings, as a name and then its value. `brief` keeps only the main ones. */
string_list run_facts(const run_record *run, bool brief);

/* `groups` has the labels that share a text, and then that text. */
void add_to_group(string_list *groups, const char *label, const char *text);

/* How the contestants were built: the labels of those that were built alike, and then how. */
string_list run_builds(const run_record *run);

/* Sentences on why the results may mislead. With several runs, the first is on comparing them. */
string_list view_warnings(const view *v);

#endif
