/* Whether source text defines a solution, judged without a compiler and in any language. */
#ifndef BENCH_TOOLCHAINS_DEFINITION_H
#define BENCH_TOOLCHAINS_DEFINITION_H

#include "session/language.h"

#include <stdbool.h>

/* It defines `solution` or `pivot_plugin`. A call, a declaration, an import or a comment does not.
 */
bool text_defines_solution(const char *text);

/* The language that the text looks like, mostly by the head of its `solution`; or NULL. */
const language *text_language(const char *code);

#endif
