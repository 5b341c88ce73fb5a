/* The same compiled code, linked again with its functions in other places. The position of a loop,
 * even within one cache line, can change its time by 10%, and more samples of one program would
 * only confirm that accident.
 *
 * Functions are shuffled and moved in steps of 16 bytes. The built-ins are not linked again in
 * process mode. */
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

/* Chooses new layouts, for a round whose samples have one part or LAYOUT_SHIFTS parts. They do not
 * depend on the seed: a second run must be a second opinion. */
void layouts_shuffle(layouts *l, int parts);

/* The file that takes the place of the contestant's code_file in that part, until the next shuffle.
 * Built-in solvers of one build share it. NULL, with the cause, if it cannot be linked. */
const char *layouts_program(layouts *l, const contestant *who, int part, pivot_error *cause);

/* Links on all cores what would otherwise be linked file by file: this round's parts or, if it has
 * only one, that of the next few rounds too. */
void layouts_link_ahead(layouts *l, const contestant *who);

#endif
