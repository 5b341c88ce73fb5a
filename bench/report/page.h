/* index.html: one file that needs no other and no network. Its script only sorts and filters. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "report/plots.h"

/* The page is also well-formed XML. The sets hold the workloads' plots, or are empty. */
void page_write(FILE *out, const view *v, const file_set *light, const file_set *dark);

#endif
