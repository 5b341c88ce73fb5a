/* What the cache must know about a C or C++ compilation. Only the object file is kept. It is linked
 * in every run, so objects, libraries and linker scripts in the flags are always current. */
#ifndef BENCH_TOOLCHAINS_NATIVE_CACHE_H
#define BENCH_TOOLCHAINS_NATIVE_CACHE_H

#include "process/trace.h"

/* Whether it is one of the system's programs, libraries, headers or settings. */
bool is_system_file(const char *path);

/* The preprocessor reads the headers, and also response files, wrappers and the compiler itself.
 * So the key covers `command`, which is the compiler and its flags, and all that was read. */
uint64_t native_cache_key(const string_list *command, const char *preprocessed,
                          const file_trace *preprocessing);

/* False if the object depends on something that the key does not cover. */
bool native_cache_may_keep(const string_list *command, const file_trace *preprocessing,
                           const file_trace *compiling, const char *adapters);

#endif
