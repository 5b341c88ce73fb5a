/* index.html: one file that needs no other and no network. Its script only sorts and filters. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "report/plots.h"

/* The page is also well-formed XML. It leaves out any plot that the list lacks. */
void page_write(FILE *out, const view *v, const plot_list *plots);

#endif
