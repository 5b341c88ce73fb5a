/* A contestant as one command, which starts, reads its boards, solves them and exits. */
#ifndef BENCH_SESSION_COMMAND_RUN_H
#define BENCH_SESSION_COMMAND_RUN_H

#include "boards/board_set.h"
#include "process/child_timer.h"
#include "session/contestant.h"
#include "session/outcome.h"
#include "session/printed.h"

/* Writes the boards to a file in `folder`, and appends to `argv` a command that solves them with no
 * shell and no standard input. It then runs the command once, within the limits, and judges the
 * answers; result->ns is its wall time. A cmd: takes exactly one board. With `routes`, the
 * command prints them, and they are replayed. */
bool command_run_prepare(const contestant *who, const launch *how, board_view asked, bool routes,
                         const char *folder, run_limits limits, string_list *argv, outcome *result,
                         pivot_error *error);

/* Runs a cmd: on one board, and adds its wall time to result->ns. The result must be ok so far.
 * `output` may be NULL. */
bool command_run_board(const contestant *who, const launch *how, const board_set *pool,
                       size_t board, run_limits limits, child_timer *timer, printed *output,
                       outcome *result, pivot_error *error);

#endif
