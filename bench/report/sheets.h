/* The tables of a run, as text that a terminal, Markdown and the page all show. */
#ifndef REPORT_SHEETS_H
#define REPORT_SHEETS_H

#include "output/table.h"
#include "report/view.h"

typedef struct {
    char *caption;
    size_t columns;
    size_t label_column;  /* it names the row; the other columns hold figures */
    bool ends_with_names; /* unless the last one holds names */
    string_list cells;    /* row by row, the headings first */
    tone *tones;          /* TONE_GOOD is the fastest of its row, or tied with it */
} sheet;

/* The contestants in order. */
sheet sheet_of_ranking(const run_record *run, const ranking *r);

/* Everyone's time on each case that the ranking counts. */
sheet sheet_of_winners(const run_record *run, const ranking *r);

/* Everyone's time at each size of the workload that begins at case `first`, and its growth. */
sheet sheet_of_workload(const run_record *run, const ranking *r, size_t first);

/* The heat map, in figures. */
sheet sheet_of_speed_ups(const run_record *run, const ranking *r);

/* The entrants of several runs on the chief cases. It names no winner. */
sheet sheet_of_runs(const view *v);

void sheet_free(sheet *s);

/* Whether the column holds names, which are set to the left. */
bool sheet_is_label(const sheet *s, size_t column);

#endif
