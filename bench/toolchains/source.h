/* Building a contestant from its files: source code, a Markdown post or a library. */
#ifndef BENCH_TOOLCHAINS_SOURCE_H
#define BENCH_TOOLCHAINS_SOURCE_H

#include "process/redirect.h"
#include "session/contestant.h"

/* Whether its extension is that of a file that can be a contestant. */
bool source_name_is_known(const char *path);

/* Whether it is named as a shared or a static library. */
bool source_is_library(const char *path);

/* Whether a compiler of C or C++ builds it. */
bool source_is_c_or_cpp(const char *path);

/* These find the mistakes that need no compiler. The first does not look for the files. */
bool source_check_names(const string_list *files, pivot_error *error);
bool source_check_files(const string_list *files, pivot_error *error);

/* As for a language's `prepare`, a file that does not compile is no error. A contestant that has a
 * build error already keeps it, and its files are not read. `redirect` may be NULL. Several threads
 * may call it at once, after one call of language_adapters. */
bool source_build(contestant *c, const string_list *files, const redirection *redirect,
                  pivot_error *error);

#endif
