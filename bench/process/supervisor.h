/* Leaves no process and no temporary file behind, however the program ends. */
#ifndef BENCH_PROCESS_SUPERVISOR_H
#define BENCH_PROCESS_SUPERVISOR_H

#include <pivot/error.h>

/* Splits the program in two, and returns in the child. The parent waits; when the child ends, or
 * on a signal such as Ctrl-C's, it kills every descendant, removes the scratch folder, and ends as
 * the child did. Call it before starting any thread.
 *
 * It first removes the scratch folders of this user's runs in which both processes were killed. */
bool supervisor_start(pivot_error *error);

/* A new, empty folder inside the scratch folder, as an absolute path for the caller to free. */
char *scratch_folder(pivot_error *error);

/* NULL before the supervisor is started. */
const char *scratch_path(void);

/* Whether the path, which has no links, is inside the scratch folder. */
bool scratch_contains(const char *path);

/* Each fails with the cause, and with how to choose another place. */
bool scratch_has_room(pivot_error *error);
bool scratch_can_execute(const char *file, pivot_error *error); /* any file in it */
bool scratch_fail(const char *cause, pivot_error *error);

#endif
