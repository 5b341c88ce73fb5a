/* What a report says about how its runs were made. Every result is for the caller to free. */
#ifndef REPORT_FACTS_H
#define REPORT_FACTS_H

#include "report/view.h"

/* A field of run.json as text. NULL if the run lacks it. */
char *run_fact(const run_record *run, const char *key);

/* The machine and the settings, as a name and then its value. `brief` keeps only the main ones. */
string_list run_facts(const run_record *run, bool brief);

/* How the contestants were built: the labels of those that were built alike, and then how. */
string_list run_builds(const run_record *run);

/* Sentences on why the results may mislead. With several runs, the first is on comparing them. */
string_list view_warnings(const view *v);

#endif
