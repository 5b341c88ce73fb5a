/* Leaves no process and no temporary file behind, however the program ends. */
#ifndef BENCH_PROCESS_SUPERVISOR_H
#define BENCH_PROCESS_SUPERVISOR_H

#include <pivot/error.h>

/* Splits the program in two, and returns in the child. The parent waits; when the child ends, or
 * on a signal such as Ctrl-C's, it kills every descendant, removes the scratch folder, and ends as
 * the child did. Call it before starting any thread. */
bool supervisor_start(pivot_error *error);

#endif
