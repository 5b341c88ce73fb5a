/* The tables of a run, as text that a terminal and the page both show. */
#ifndef REPORT_SHEETS_H
#define REPORT_SHEETS_H

#include "report/ranking.h"
#include "support/table.h"

typedef struct {
    char *caption;
    size_t columns;
    size_t label_column; /* it names the row; the other columns hold figures */
    words cells;         /* row by row, the headings first */
    tone *tones;
} sheet;

/* The contestants in order. */
sheet sheet_of_ranking(const run_record *run, const ranking *r);

/* Everyone's time on each case that the ranking counts. */
sheet sheet_of_winners(const run_record *run, const ranking *r);

/* Everyone's time at each size of the workload that begins at case `first`, and its growth. */
sheet sheet_of_workload(const run_record *run, const ranking *r, size_t first);

void sheet_free(sheet *s);

/* Prints the first two for a terminal. */
void sheets_print(const run_record *run, FILE *out, bool colour);

/* "at 100×100" or "on FILE": what the ranking counts, for the caller to free. */
char *ranking_scope(const run_record *run, const ranking *r);

#endif
