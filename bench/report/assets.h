/* The gnuplot scripts and the page's style sheet and script, which are compiled in. */
#ifndef REPORT_ASSETS_H
#define REPORT_ASSETS_H

#include "support/embedded.h"

extern const embedded_file report_files[];

#endif
