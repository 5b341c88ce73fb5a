/* The gnuplot scripts and the page's style sheet and script, which are compiled in. */
#ifndef REPORT_ASSETS_H
#define REPORT_ASSETS_H

/* The text of one, by its file's name. */
const char *report_asset(const char *name);

#endif
