/* Built-in solvers as contestants: this build's, and those of a checkout of pivotbench. */
#ifndef BENCH_TOOLCHAINS_BUILT_IN_H
#define BENCH_TOOLCHAINS_BUILT_IN_H

#include "process/redirect.h"
#include "session/contestant.h"

/* Makes the contestant the solver of that name in any build's runner. `redirect` may be NULL. */
void built_in_use(contestant *c, const char *name, const char *runner, const redirection *redirect);

bool is_pivotbench_tree(const char *tree);

/* The runner of a tree, as that tree's own CMake files build it. */
typedef struct {
    char *path;
    char *build_error;           /* if there is no path */
    string_list solvers, oracle; /* their names */
    file_trace inputs;
} built_runner;

/* False only for a failure of the machine. It is to be freed in either case. */
bool built_runner_make(built_runner *r, const char *tree, const redirection *redirect,
                       pivot_error *error);
void built_runner_free(built_runner *r);

#endif
