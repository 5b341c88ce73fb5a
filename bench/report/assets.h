/* The gnuplot scripts and the page's style sheet and script, which are compiled in. */
#ifndef BENCH_REPORT_ASSETS_H
#define BENCH_REPORT_ASSETS_H

#include "base/embedded.h"

extern const embedded_file report_files[];

#endif
