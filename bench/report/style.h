/* How each contestant is drawn. */
#ifndef BENCH_REPORT_STYLE_H
#define BENCH_REPORT_STYLE_H

#include "base/text.h"

enum { STYLE_DASHES = 5 };

typedef struct {
    const char *colour, *on_dark; /* #rrggbb, for a light background and a dark one */
    int marker; /* a gnuplot point type, so that colour is never the only difference */
    int dash;   /* below STYLE_DASHES; 0 is a solid line */
} style;

/* A built-in solver always has the same style. The others get extra ones in their order, with
 * markers that nobody else has for as long as there are any, and then with dashed lines. */
style style_of(const string_list *contestants, size_t who);

/* For lines that are cases, as in a history, and for their geometric mean. */
style style_of_case(size_t index);
style style_of_mean(void);

/* The same contestant in run number `run` of several: its colour stays, and its line changes. */
style style_in_run(style s, size_t run);

/* A short line with the marker on it, as an <svg> element in the text's colour. */
void style_swatch(FILE *out, style s);

#endif
