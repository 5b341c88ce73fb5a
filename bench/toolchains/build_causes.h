/* Well-known causes of a build error, recognised in the compiler's messages.
 *
 * In C and C++ they are a global with a name that the standard library uses, a missing standard
 * header or `using namespace std;`, and a C function that is called before it is declared, which
 * gcc refuses from version 14. */
#ifndef BENCH_TOOLCHAINS_BUILD_CAUSES_H
#define BENCH_TOOLCHAINS_BUILD_CAUSES_H

#include <stdbool.h>

/* The cause of gcc's or clang's first error, in one line, for the caller to free. NULL if it is
 * none that we know. */
char *build_cause_in_c(const char *messages, const char *source, bool is_cpp);

/* Likewise for javac, and an import of something that is not there. */
char *build_cause_in_java(const char *messages, const char *source);

#endif
