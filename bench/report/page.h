/* index.html: one file that needs no other and no network. It can be read without its script. */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include "base/file_set.h"
#include "report/chart.h"
#include "report/view.h"

/* The page is also well-formed XML. `plots` is plots_draw's `for_page`, and may be empty. */
void page_write(FILE *out, const view *v, const chart_list *charts, const file_set *plots);

/* The rest is for its parts. */

/* The markers that all the plots refer to. The set is plots_draw's `for_page`, and may be empty. */
void page_put_markers(FILE *out, const file_set *plots);

/* The plot, if the set has it, and the key. */
void page_put_chart(FILE *out, const chart *c, const file_set *plots);

/* The two sentences that open the page: what the puzzle and a workload are, and then who won, as
 * HTML. */
void summary_write(FILE *out, const view *v);

#endif
