/* gnuplot scripts: a chart's data, then the files of scripts/plots.
 * scripts/plots/common.gp lists the variables that pass between the two. */
#ifndef BENCH_REPORT_PLOT_SCRIPT_H
#define BENCH_REPORT_PLOT_SCRIPT_H

#include "report/chart.h"
#include "report/plot_text.h"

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
