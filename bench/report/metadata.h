/* What a report says about how its runs were made. What is not const is for the caller to free. */
#ifndef BENCH_REPORT_METADATA_H
#define BENCH_REPORT_METADATA_H

#include "report/view.h"

/* A field of run.json as text. NULL if the run lacks it. */
char *run_fact(const run_record *run, const char *key);

/* A text in the contestant's entry of `builds`. NULL if the run lacks it. */
const char *build_fact(const run_record *run, size_t who, const char *key);

/* The label that --baseline named, or NULL. */
const char *run_baseline(const run_record *run);
void run_set_baseline(run_record *run, const char *label);

/* "distance only" or "with the route": what the timed solves returned. */
const char *run_task(const run_record *run);

/* The same for all the runs, which may differ. */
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
