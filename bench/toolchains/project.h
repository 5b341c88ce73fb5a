/* A user's project: its own build, which --build names, and its usual folders. */
#ifndef BENCH_TOOLCHAINS_PROJECT_H
#define BENCH_TOOLCHAINS_PROJECT_H

#include "process/redirect.h"
#include "process/trace.h"

/* All zero is a build that succeeded, or none. */
typedef struct {
    char *failure;     /* what the command that failed printed; or NULL */
    file_trace inputs; /* only with a redirection */
} project_build;

/* Finds the mistakes in the commands that need no build. */
bool project_check_commands(const string_list *commands, pivot_error *error);

/* Runs the commands in the working folder, or in the redirection's, until one fails. That is no
 * error. `redirect` may be NULL. */
bool project_build_run(project_build *b, const string_list *commands, const redirection *redirect,
                       pivot_error *error);
void project_build_free(project_build *b);

/* The folder with src/ and include/ that has this file in itself or under src/, without links and
 * for the caller to free; or NULL. */
char *project_folder_of(const char *file);

#endif
