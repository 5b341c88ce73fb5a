/* Saves the boards of a contestant's findings, so that each can be tried again. */
#ifndef CHECK_KEEPSAKE_H
#define CHECK_KEEPSAKE_H

#include "check/check.h"

#define FAILURES_FOLDER "pivot-failures"

/* Sets each finding's `file` and `replay`; `program` is the name that pivot was run by. A file is
 * named for its contents, so it never replaces another board. */
bool keepsakes_save(check_result *result, const check_plan *plan, const char *folder,
                    const char *program, pivot_error *error);

#endif
