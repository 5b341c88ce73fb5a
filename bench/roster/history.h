/* The versions of a contestant in a range of commits.
 *
 * A commit counts if it changed or renamed a file that the contestant uses; for a built-in, any
 * of the library in solvers/. A version of several files is built from those that its commit
 * has. In `bench`, more than four versions in C or C++ share 16 processor seconds for their
 * quick check, with at least 0.6 each. */
#ifndef BENCH_ROSTER_HISTORY_H
#define BENCH_ROSTER_HISTORY_H

#include "base/progress.h"
#include "git/commit_build.h"
#include "roster/form.h"
#include "session/contestant.h"

/* Builds the range's first commit and each later one that changed a file which the contestant uses,
 * and appends them to the roster, oldest first. Each begins as a copy of `model`. A version that
 * cannot be built gets a build error, unless that is so for a reason that all of them share. */
bool history_add(roster *r, const form *range, const contestant *model, version_trial trial,
                 const progress *to, pivot_error *error);

#endif
