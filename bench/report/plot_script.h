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

/* Appends the text in that way, as lines of at most `width` columns. */
void plot_lines_add(string_list *lines, const char *text, int width, font_coverage *fonts);

typedef enum {
    CANVAS_SVG, /* these three stand alone, with a heading and a key */
    CANVAS_PNG,
    CANVAS_PDF,
    CANVAS_PAGE, /* SVG for the page, with neither */
    CANVAS_PAGE_DETAIL,
    CANVAS_TEXT, /* for a terminal, with neither */
    CANVAS_COUNT,
} canvas;

/* The name of the chart's picture on that canvas, for the caller to free. */
char *plot_file(const chart *c, canvas on);

/* A plain script that holds its data, and draws that file in the working folder. `columns` is the
 * width of CANVAS_TEXT. The overview is only for those that stand alone. */
void plot_script(FILE *out, const chart *c, canvas on, int columns, font_coverage *fonts);

/* Each panel plots the marks of the lines that have some, and then the lines that have values, from
 * the last to the first. This is the line of plot `number`, from 1; or NULL past them. */
const chart_line *plot_line_at(const chart *c, bool detail, size_t number, bool *is_marks);

/* The letter of line `i` on CANVAS_TEXT. */
char plot_letter(size_t i);

#endif
