/* The tables of a report, for the caller to print and free. */
#ifndef BENCH_REPORT_TABLES_H
#define BENCH_REPORT_TABLES_H

#include "document/document.h"
#include "document/table.h"
#include "report/view.h"

/* tables.c: who is faster, within one run. */

/* A terminal has no room for the column of memory, which slow_boards_table has too. */
table *ranking_table(const run_record *run, const ranking *r, document_form form);

/* What the ranking is not sure of, and how to find out, for the caller to free. NULL if nothing. */
char *doubts_text(const run_record *run, const ranking *r, bool on_each_case);

/* Each contestant's time on each case of the ranking. */
table *times_table(const run_record *run, const ranking *r, document_form form);

/* Each contestant's time at each size of the workload that begins at case `first`. */
table *sizes_table(const run_record *run, const ranking *r, size_t first, document_form form);

/* Each contestant against the baseline, on each case of the ranking. */
table *speed_up_table(const run_record *run, const ranking *r, document_form form);

/* The strength of the colour for a speed-up, from 0 to 1. */
double speed_up_shade(double speed_up);

/* detail_tables.c */

/* Each contestant's most memory on the ranking's cases, and its times over single boards on the
 * case that has its slowest board. NULL if the run has neither. */
table *slow_boards_table(const run_record *run, const ranking *r);

/* Those slowest boards: the labels that share one, and then the command that writes it. */
string_list slowest_boards(const run_record *run, const ranking *r);

table *history_table(const run_record *run, const ranking *r, const history *h, document_form form);

/* When, and from which commits, each of several runs was made. */
table *runs_table(const view *v);

/* The times of several runs on the headline cases, with the clear changes. It names no winner. */
table *comparison_table(const view *v, document_form form);

/* A row for every result of every run. */
table *results_table(const view *v);

#endif
