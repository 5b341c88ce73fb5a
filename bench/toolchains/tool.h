/* Running a compiler or a runtime to build a contestant, and deciding who caused a failure. */
#ifndef BENCH_TOOLCHAINS_TOOL_H
#define BENCH_TOOLCHAINS_TOOL_H

#include "base/embedded.h"
#include "process/redirect.h"
#include "process/trace.h"

/* The program's path, for the caller to free: the one on our PATH, or its version in the copy. */
char *tool_find(const char *program, const redirection *redirect, pivot_error *error);

/* Runs it within generous limits. With a redirection, and only then, it is traced. False if it
 * cannot be started, or fails for lack of disk space or is killed from outside. `redirect` may be
 * NULL. The result is to be freed in either case. */
bool tool_run(const string_list *argv, const redirection *redirect, file_trace *trace,
              process_result *result, pivot_error *error);

/* bench/runner/adapters and the public headers. */
extern const embedded_file adapter_files[], header_files[];

/* A scratch folder that holds the adapters, and the public headers under pivot/. Do not free it. */
const char *language_adapters(pivot_error *error);

/* watch_file, unless it is in the copy of a commit, which is ours and may be removed unused. */
void tool_watch_file(const char *path);

/* Whether it is one of the system's programs, libraries, headers or settings. */
bool is_system_file(const char *path);

#endif
