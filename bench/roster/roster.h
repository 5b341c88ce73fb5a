/* From the words of a command line to contestants. */
#ifndef BENCH_ROSTER_ROSTER_H
#define BENCH_ROSTER_ROSTER_H

#include "base/progress.h"
#include "git/commit_build.h"

/* How contestants are built. All zero is the usual way. */
typedef struct {
    string_list compilers; /* 'COMMAND FLAGS': a file is one contestant for each */
    string_list commands;  /* of --build */
    bool sanitize, describes_variables;
    version_trial trial;
} build_request;

void build_request_free(build_request *how);

/* Builds the contestants that the words name (roster/form.h). With no word it holds the
 * built-ins, leaving the oracle out. A file that does not compile is still a contestant, with a
 * build error. An unknown name, an unreadable file or a missing toolchain is an error, except in a
 * folder or a range, where it is that contestant's build error. The supervisor must be running.
 * `how` may be NULL. */
bool roster_open(roster *r, char *const *specs, size_t count, const build_request *how,
                 const progress *to, pivot_error *error);

/* The same where each word must be one contestant: it refuses a range, and a folder with several
 * solutions. */
bool roster_open_each(roster *r, char *const *specs, size_t count, const build_request *how,
                      const progress *to, pivot_error *error);

#endif
