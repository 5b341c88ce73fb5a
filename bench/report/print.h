/* Prints a report's tables for a terminal or as Markdown. */
#ifndef BENCH_REPORT_PRINT_H
#define BENCH_REPORT_PRINT_H

#include "report/view.h"

#include <pivot/error.h>

#define TABLE_NAMES "ranking, speed-ups, times, sizes, slow-boards or history"

enum {
    TABLES_RANKING = 1,
    TABLES_SPEED_UPS = 2,
    TABLES_TIMES = 4,
    TABLES_SIZES = 8,
    TABLES_SLOW_BOARDS = 16,
    TABLES_HISTORY = 32,
};

typedef struct {
    unsigned which; /* 0 for the usual ones, and in Markdown a line on the machine after them */
    bool markdown, colour;
} table_options;

/* Adds a comma list of TABLE_NAMES to `which`. */
bool tables_parse(const char *list, unsigned *which, pivot_error *error);

void tables_print(FILE *out, const view *v, table_options options);

#endif
