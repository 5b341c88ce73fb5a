/* Whether source text defines a solution, judged without a compiler and in any language. */
#ifndef BENCH_TOOLCHAINS_DEFINITION_H
#define BENCH_TOOLCHAINS_DEFINITION_H

#include <stdbool.h>

/* It defines `solution` or `pivot_plugin`. A call, a declaration, an import or a comment does not.
 */
bool text_defines_solution(const char *text);

#endif
