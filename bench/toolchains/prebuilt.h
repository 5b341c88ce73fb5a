/* Libraries that were built elsewhere: shared ones, and in archive.c static ones. */
#ifndef BENCH_TOOLCHAINS_PREBUILT_H
#define BENCH_TOOLCHAINS_PREBUILT_H

#include "session/language.h"

/* They are not among the languages of source files. */
extern const language language_prebuilt, language_archive;

enum { PREBUILT_LIMIT_MIB = 1024 };

/* Whether these bytes are a library that exports `pivot_plugin` or `solution`. */
bool prebuilt_has_solver(const char *bytes, size_t size);

#endif
