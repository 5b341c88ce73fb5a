/* Making sure that a contestant of a commit is the commit's, by the files that it really read.
 *
 * It is traced while it is built, and while it solves one board: of each of the gate's cases
 * that fit in two seconds, or else a small one. A file that it opens only on other boards is not
 * seen. */
#ifndef BENCH_GIT_ISOLATION_H
#define BENCH_GIT_ISOLATION_H

#include "git/checkout.h"
#include "session/contestant.h"

/* Fails if the trace has a file of the working tree; the message begins with `name`. Adds to
 * `packages` the folders of installed packages that it shares with the working tree. */
bool isolation_check(const checkout *c, const char *name, const file_trace *trace,
                     string_list *packages, pivot_error *error);

/* Fails if the project's build wrote to the working tree, or keeps its products in a place that the
 * working tree's build may use too. */
bool isolation_check_build(const checkout *c, pivot_error *error);

/* Fails if the version is broken, and the reason may be a submodule whose commit is not here. */
bool isolation_has_submodules(const checkout *c, const contestant *version, pivot_error *error);

/* Fails if the old version is broken for lack of a file that today's one uses. */
bool isolation_lacks_nothing(const checkout *c, const contestant *old, const contestant *today,
                             pivot_error *error);

#endif
