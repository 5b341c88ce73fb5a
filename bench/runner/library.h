/* What the runner does with a loaded library, beside serving it. */
#ifndef BENCH_RUNNER_LIBRARY_H
#define BENCH_RUNNER_LIBRARY_H

#include "runner/runner.h"

/* An entry for a library that was built without our adapter and exports the C `solution`; NULL if
 * it does not export one. */
const pivot_entry *library_plain_solution(void *library);

/* Solves the board on standard input, and writes the route to standard output as an array of
 * pivot_pose. Returns the exit status. */
int library_write_route(const char *path, pivot_isa isa);

#endif
