/* gnuplot scripts: a report's data, then the files of scripts/plots.
 * scripts/plots/common.gp lists the variables that pass between the two. */
#ifndef REPORT_PLOT_SCRIPT_H
#define REPORT_PLOT_SCRIPT_H

#include "report/view.h"

/* In place of a workload's first case: every time on the headline cases. */
#define PLOT_OVERVIEW SIZE_MAX

typedef enum {
    CANVAS_SVG, /* these two stand alone, with a heading and a key */
    CANVAS_PNG,
    CANVAS_LIGHT, /* SVG for the page's two themes, with neither */
    CANVAS_DARK,
    CANVAS_TEXT, /* for a terminal, with neither */
    CANVAS_COUNT,
} canvas;

/* Draws time against size, for the workload that begins at case `first` of v->all, into the file
 * that the gnuplot variable `file` names. `columns` is the width of CANVAS_TEXT. The overview is
 * only for the canvases that stand alone. */
void plot_script(FILE *out, const view *v, size_t first, canvas on, int columns);

/* What the key of a workload's plot says about a series. */
typedef struct {
    bool took_part;
    double exponent;  /* NAN if it has too few times */
    char failure[48]; /* such as "timeout at 40×40"; empty if it had none */
} plot_remark;

plot_remark plot_remark_on(const view *v, size_t first, size_t i);

/* The name and the remark on one line, for the caller to free. */
char *plot_key_entry(const char *name, plot_remark remark);

/* The letter of series `i` on CANVAS_TEXT. */
char plot_letter(size_t i);

#endif
