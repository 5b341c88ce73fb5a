/* How each contestant is drawn. */
#ifndef REPORT_STYLE_H
#define REPORT_STYLE_H

#include "support/memory.h"

typedef struct {
    const char *colour; /* #rrggbb */
    int marker;         /* a gnuplot point type, so that colour is never the only cue */
} style;

/* A built-in solver always has the same style. The others get spare ones, in their order. */
style style_of(const words *contestants, size_t who);

#endif
