/* The larger sections of the page, and what they share. */
#ifndef REPORT_PAGE_PARTS_H
#define REPORT_PAGE_PARTS_H

#include "report/plots.h"

/* Writes `before` and `after` as markup, and `text` between them as text. */
void page_text(FILE *out, const char *before, const char *text, const char *after);

/* The same, taking the text over. */
void page_take(FILE *out, const char *before, char *text, const char *after);

void page_heat_map(FILE *out, const run_record *run, const ranking *r);
void page_heat_key(FILE *out);
void page_workloads(FILE *out, const view *v, const plot_list *plots);
void page_figures(FILE *out, const view *v);

#endif
