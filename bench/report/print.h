/* Prints a report's tables for a terminal or as Markdown. */
#ifndef BENCH_REPORT_PRINT_H
#define BENCH_REPORT_PRINT_H

#include "document/document.h"
#include "report/view.h"

#include <pivot/error.h>

/* A name for each of the bits below, until NULL. */
extern const char *const table_names[];

enum {
    TABLES_RANKING = 1,
    TABLES_SPEED_UPS = 2,
    TABLES_TIMES = 4,
    TABLES_SIZES = 8,
    TABLES_SLOW_BOARDS = 16,
    TABLES_HISTORY = 32,
};

/* `which` is 0 for the usual ones, and in Markdown a line on the machine after them. */
void tables_print(document *d, const view *v, unsigned which);

#endif
