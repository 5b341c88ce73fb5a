/* A shared library that was built elsewhere. */
#ifndef BENCH_TOOLCHAINS_PREBUILT_H
#define BENCH_TOOLCHAINS_PREBUILT_H

#include "session/language.h"

/* It is not among the languages of source files. */
extern const language language_prebuilt;

enum { PREBUILT_LIMIT_MIB = 1024 };

/* Whether these bytes are a library that exports `pivot_plugin` or `solution`. */
bool prebuilt_has_solver(const char *bytes, size_t size);

#endif
