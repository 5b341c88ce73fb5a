/* Makes users' text fit a plot: short, distinct, and in characters that can be drawn. */
#ifndef BENCH_REPORT_PLOT_TEXT_H
#define BENCH_REPORT_PLOT_TEXT_H

#include "base/text.h"

/* The characters that this machine's fonts have. Start with all zero. */
typedef struct {
    char *ranges; /* as fc-list prints them; read when first needed */
    bool missed;  /* a character was replaced */
} font_coverage;

typedef enum { CUT_MIDDLE, CUT_END } cut_place;

/* At most `width` columns, for the caller to free. Unless `fonts` is NULL, a character that no font
 * has becomes a question mark: gnuplot would cover the PNG with a huge box in its place. */
char *plot_text(const char *text, int width, cut_place cut, font_coverage *fonts);

/* Adds a name in that way. If it then looks like an earlier one, it gets a number. */
void plot_names_add(string_list *names, const char *name, int width, font_coverage *fonts);

#endif
