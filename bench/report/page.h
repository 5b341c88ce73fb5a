/* index.html: one file that needs no other and no network. It can be read without its script. */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include "base/file_set.h"
#include "report/chart.h"

/* The page is also well-formed XML. `plots` is plots_draw's `for_page`, and may be empty. */
void page_write(FILE *out, const view *v, const chart_list *charts, const file_set *plots);

#endif
