/* The versions of the programs that we run. docs/install.md lists the least ones. */
#ifndef BENCH_PROCESS_TOOL_VERSION_H
#define BENCH_PROCESS_TOOL_VERSION_H

#include <pivot/error.h>

/* Versions compare as these numbers do. */
#define VERSION_NUMBER(major, minor) ((major)*1000 + (minor))

/* The first MAJOR.MINOR that `PROGRAM --version` prints; 0 if it prints none. */
int version_of(const char *program);

/* Fails, naming both versions, if the program is older than pivot needs. A program with no least
 * version passes without being run, and one that does not give its version passes too. */
bool version_require(const char *program, pivot_error *error);

#endif
