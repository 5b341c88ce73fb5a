/* A chart inside the page. */
#ifndef BENCH_REPORT_PAGE_PLOTS_H
#define BENCH_REPORT_PAGE_PLOTS_H

#include "base/file_set.h"
#include "report/chart.h"

/* The markers that all the plots refer to. The set is plots_draw's `for_page`, and may be empty. */
void page_put_markers(FILE *out, const file_set *plots);

/* The plot, if the set has it, and the key. */
void page_put_chart(FILE *out, const chart *c, const file_set *plots);

#endif
