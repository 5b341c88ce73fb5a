/* Numbers for people. Each returns its text by value, so `duration(ns).text` can be an argument. */
#ifndef BENCH_DOCUMENT_UNITS_H
#define BENCH_DOCUMENT_UNITS_H

#include <stdint.h>

typedef struct {
    char text[32];
} short_text;

short_text three_figures(double value); /* 0.512, 12.0, 1230 */
short_text duration(double ns);         /* 512 ns, 1.20 µs, 45.0 min */
short_text byte_size(double bytes);     /* 512 B, 1.20 KiB, 500 MiB */
short_text with_commas(uint64_t count); /* 4,194,304 */

/* The time that duration() shows. */
double duration_rounded(double ns);

#endif
