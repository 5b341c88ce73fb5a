/* Whether source text defines a solution, judged without a compiler and in any language. */
#ifndef BENCH_TOOLCHAINS_DEFINITION_H
#define BENCH_TOOLCHAINS_DEFINITION_H

#include <stdbool.h>

/* It defines `solution` or `pivot_plugin`. A call, a declaration, an import or a comment does not.
 */
bool text_defines_solution(const char *text);

/* Whether an extended regular expression matches, in which ^ and $ stand for the ends of a line. */
bool text_matches(const char *text, const char *pattern);

bool text_has_word(const char *text, const char *word);

#endif
