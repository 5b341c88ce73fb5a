/* What gnuplot is given: the scripts, and users' text that is short, distinct and can be drawn. */
#ifndef BENCH_REPORT_PLOT_SCRIPT_H
#define BENCH_REPORT_PLOT_SCRIPT_H

#include "base/text.h"
#include "report/chart.h"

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

/* gnuplot scripts: a chart's data, then the files of scripts/plots.
 * scripts/plots/common.gp lists the variables that pass between the two. */

typedef enum {
    CANVAS_SVG, /* these two stand alone, with a heading and a key */
    CANVAS_PNG,
    CANVAS_PAGE, /* SVG for the page, with neither */
    CANVAS_TEXT, /* for a terminal, with neither */
    CANVAS_COUNT,
} canvas;

/* Draws the chart into the file that the gnuplot variable `file` names. `columns` is the width of
 * CANVAS_TEXT, and `fonts` is for CANVAS_PNG. The overview is only for those that stand alone. */
void plot_script(FILE *out, const chart *c, canvas on, int columns, font_coverage *fonts);

/* The letter of line `i` on CANVAS_TEXT. */
char plot_letter(size_t i);

#endif
