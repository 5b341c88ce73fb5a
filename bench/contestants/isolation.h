/* Making sure that a contestant of a commit is the commit's, by the files that it really read. */
#ifndef CONTESTANTS_ISOLATION_H
#define CONTESTANTS_ISOLATION_H

#include "boards/board_set.h"
#include "contestants/checkout.h"
#include "contestants/contestant.h"

/* The file's path from the top of the working tree; NULL if it is not one of the user's there. */
const char *isolation_in_working_tree(const checkout *c, const char *path);

/* Fails if the trace has a file of the working tree; the message begins with `name`. Adds to
 * `packages` the folders of installed packages that it shares with the working tree. */
bool isolation_check(const checkout *c, const char *name, const file_trace *trace,
                     string_list *packages, pivot_error *error);

/* Traces it on the first board of each set, up to its first fault or for a few seconds. */
bool isolation_trace_run(const contestant *who, const board_set *const *sets, size_t count,
                         run_limits limits, file_trace *trace, outcome *result, pivot_error *error);

#endif
