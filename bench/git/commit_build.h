/* Building a contestant as it was in a commit. */
#ifndef BENCH_GIT_COMMIT_BUILD_H
#define BENCH_GIT_COMMIT_BUILD_H

#include "git/checkout.h"
#include "session/contestant.h"
#include "toolchains/built_in.h"

/* The boards on which a version is traced: the first of each set. All zero is one small board. */
typedef struct {
    const board_set *const *sets;
    size_t count;
    run_limits limits;
} version_trial;

/* Runs the commands of --build in the copy. Their failure becomes the build error of its files. */
bool version_build_project(checkout *commit, const string_list *commands, pivot_error *error);

/* Each sets the contestant's spec and commit, builds it, and makes sure that it reads nothing from
 * the working tree. Several threads may call them at once, as for source_build. */

/* `paths` are from the top of the tree, and in the commit.  */
bool version_build_files(contestant *c, const checkout *commit, version_trial trial,
                         const string_list *paths, pivot_error *error);

/* If the commit builds and has no such solver, it fails and sets *absent. */
bool version_build_solver(contestant *c, const checkout *commit, version_trial trial,
                          const char *name, bool *absent, pivot_error *error);

/* The runner of a commit of pivotbench, or NULL. It lasts until the next call. For one thread. */
const built_runner *version_runner(const checkout *commit, pivot_error *error);

#endif
