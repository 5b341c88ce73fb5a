/* Deciding between boards by their readings. The machine drifts, so no reading is ever compared
 * with one from another contest. Deadlines are by clock_seconds. If the stopwatch goes cold the
 * contest starts again; if it stops for good, the result means nothing. */
#ifndef BENCH_COMMANDS_HUNT_CONTEST_H
#define BENCH_COMMANDS_HUNT_CONTEST_H

#include "commands/hunt/boards.h"
#include "commands/hunt/stopwatch.h"

/* Reads the boards in turn, drops the lower half, and so on. Returns the place of the last left. */
size_t contest_race(stopwatch *w, const candidate_list *boards, double deadline);

/* Whether the challenger scores higher: first in a few pairs of readings, which most lose, and
 * then significantly in fresh ones. */
bool contest_challenge(stopwatch *w, const candidate *challenger, const candidate *champion,
                       double deadline);

/* The challenger's score over the champion's, from pairs of readings in several new processes.
 * Returns whether it is significantly above 1. */
bool contest_confirm(stopwatch *w, const candidate *challenger, const candidate *champion,
                     double deadline, interval *gain);

/* Fills in the result's samples, times and ratio, from several new processes. */
void contest_measure(stopwatch *w, const candidate *board, double deadline, slowest_result *result);

#endif
