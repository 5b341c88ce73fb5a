/* The same compiled code, linked again with its functions in other places. The position of a loop,
 * even within one cache line, can change its time by 10%, and more samples of one program would
 * only confirm that accident. */
#ifndef BENCH_MEASURE_LAYOUT_H
#define BENCH_MEASURE_LAYOUT_H

#include "session/contestant.h"

/* A layout comes in four shifts, 16 bytes apart, which together put every function at each of its
 * positions in a cache line. */
enum { LAYOUT_SHIFTS = 4 };

typedef struct layouts layouts;

/* The supervisor must be running. */
layouts *layouts_open(pivot_error *error);
void layouts_close(layouts *l);

/* Chooses new layouts. They do not depend on the seed: a second run must be a second opinion. */
void layouts_shuffle(layouts *l);

/* The file that takes the place of the contestant's code_file until the next shuffle.
 * Built-in solvers of one build share it. NULL, with the cause, if it cannot be linked. */
const char *layouts_program(layouts *l, const contestant *who, int shift, pivot_error *cause);

/* Links all of its shifts now, on all cores, and not one by one when they are needed. */
void layouts_link_all(layouts *l, const contestant *who);

/* The same for the first shift of each contestant. */
void layouts_link_first(layouts *l, const roster *who);

#endif
