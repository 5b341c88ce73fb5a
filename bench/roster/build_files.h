/* Changes to a project's build files whose effect a comparison would miss, and settings that would
 * falsify it. */
#ifndef BENCH_ROSTER_BUILD_FILES_H
#define BENCH_ROSTER_BUILD_FILES_H

#include "git/checkout.h"
#include "session/contestant.h"

/* Adds a note on each such file, and returns the first that leaves the comparison in doubt, from
 * the top of the tree; or NULL. `revision` is as the user named it. */
const char *build_files_check(const checkout *base, const char *revision, const contestant *old,
                              const contestant *new, string_list *notes);

#endif
