/* The two sentences that open the page. */
#ifndef BENCH_REPORT_SUMMARY_H
#define BENCH_REPORT_SUMMARY_H

#include "report/view.h"

/* What the puzzle and a workload are, and then who won, as HTML. */
void summary_write(FILE *out, const view *v);

#endif
