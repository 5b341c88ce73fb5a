/* The memory that a contestant needs, apart from the runner and the boards. */
#ifndef BENCH_RUNNER_MEMORY_NEED_H
#define BENCH_RUNNER_MEMORY_NEED_H

#include "runner/runner.h"

/* Call these around loading the contestant. They do nothing without RUNNER_MEMORY.
 * `library` is NULL for a built-in. */
void memory_before_load(void);
void memory_after_load(const char *library);

bool memory_is_measured(void);

/* The bytes that loading the contestant and solving this board take, or -1 if that is unknown. */
long long memory_need(served subject, const pivot_board *board, bool route);

/* Runs the command, and writes the peak resident bytes of its largest process to the file, if it
 * succeeds. The kernel counts what a process had before exec, so a small program must start it. */
_Noreturn void memory_of_command(const char *file, char **command);

#endif
