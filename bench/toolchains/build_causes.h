/* Well-known causes of a build error, recognised in the compiler's messages. */
#ifndef BENCH_TOOLCHAINS_BUILD_CAUSES_H
#define BENCH_TOOLCHAINS_BUILD_CAUSES_H

#include <stdbool.h>

/* The cause of gcc's or clang's first error, in one line, for the caller to free. NULL if it is
 * none that we know. */
char *build_cause_in_c(const char *messages, const char *source, bool is_cpp);

#endif
