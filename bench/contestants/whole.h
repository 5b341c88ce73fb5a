/* A contestant as one whole command, which starts, reads its boards, solves them and exits. */
#ifndef CONTESTANTS_WHOLE_H
#define CONTESTANTS_WHOLE_H

#include "contestants/contestant.h"
#include "contestants/verdict.h"
#include "support/board_set.h"

/* Writes the boards to a scratch file, and appends to `argv` a command that solves them with no
 * shell and no standard input. It then runs the command once, within the limits, and judges the
 * answers; result->ns is its wall time. A cmd: takes exactly one board. */
bool whole_prepare(const contestant *who, const board_set *pool, size_t first, size_t count,
                   limits bounds, words *argv, outcome *result, pivot_error *error);

/* Runs a cmd: on one board, and adds its wall time to result->ns. The result must be ok so far. */
bool whole_ask_command(const contestant *who, const board_set *pool, size_t board, limits bounds,
                       outcome *result, pivot_error *error);

#endif
