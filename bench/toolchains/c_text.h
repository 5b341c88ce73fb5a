/* What preprocessed C or C++ defines, as far as its tokens tell. */
#ifndef BENCH_TOOLCHAINS_C_TEXT_H
#define BENCH_TOOLCHAINS_C_TEXT_H

#include <stdbool.h>

bool c_text_names(const char *text, const char *identifier);

/* Whether an initialiser follows the identifier somewhere. */
bool c_text_initialises(const char *text, const char *identifier);

/* Whether the function has a body here, and is not only declared or called. */
bool c_text_defines(const char *text, const char *function);

/* Whether the function is defined, and has no `return` with a value anywhere in it. */
bool c_text_never_returns(const char *text, const char *function);

#endif
