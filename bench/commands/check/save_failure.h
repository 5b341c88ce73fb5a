/* Saves the boards of a contestant's failures, so that each can be tried again. */
#ifndef BENCH_COMMANDS_CHECK_SAVE_FAILURE_H
#define BENCH_COMMANDS_CHECK_SAVE_FAILURE_H

#include "verify/check.h"

#define FAILURES_FOLDER "pivot-failures"

/* Sets each failure's `file` and `replay`; `program` is the name that pivot was run by. A file is
 * named for its contents, so it never replaces another board. */
bool save_failures(check_result *result, const check_plan *plan, const char *folder,
                   const char *program, pivot_error *error);

/* Takes the user's folders and secrets out of `file`, `replay` and `printed`. */
void failures_make_shareable(check_result *result, const check_plan *plan, const char *program);

#endif
