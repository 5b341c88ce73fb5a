/* Running a compiler or a runtime to build a contestant, and deciding who caused a failure. */
#ifndef BENCH_TOOLCHAINS_TOOL_H
#define BENCH_TOOLCHAINS_TOOL_H

#include "process/redirect.h"
#include "process/trace.h"

/* The program's path, for the caller to free: the one on our PATH, or its version in the copy. */
char *tool_find(const char *program, const redirection *redirect, pivot_error *error);

/* Runs it within generous limits, and adds to the trace. False if it cannot be started, or fails
 * for lack of disk space or is killed from outside. `redirect` may be NULL. The result is to be
 * freed in either case. */
bool tool_run(const string_list *argv, const redirection *redirect, file_trace *trace,
              process_result *result, pivot_error *error);

#endif
