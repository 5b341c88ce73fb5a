/* The languages that a source file may be in. */
#ifndef BENCH_TOOLCHAINS_LANGUAGE_H
#define BENCH_TOOLCHAINS_LANGUAGE_H

#include "session/language.h"

#include <pivot/text.h>

/* By the file's extension; NULL, and an error that lists the extensions, if it is none of ours. */
const language *language_of(const char *path, pivot_error *error);

/* Each of ours, from index 0 on, and then NULL. */
const language *language_at(size_t index);

/* The fields of a language into which a board is pasted as a C array. */
#define PASTED_AS_C \
    .declaration = "int cells[%d][%d] = ", .literal = PIVOT_FORMAT_BRACES, .closing = ";"

extern const language language_c, language_cpp, language_python, language_java, language_kotlin,
    language_javascript;

#endif
