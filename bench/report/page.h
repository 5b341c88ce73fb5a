/* index.html: one file that needs no other, no network and no script. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "report/plots.h"

/* For the caller to free. */
char *page_make(const run_record *run, const plot_list *plots);

#endif
