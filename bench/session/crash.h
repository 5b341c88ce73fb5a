/* A crash of C or C++ code, in words: what was found, and at which lines. */
#ifndef BENCH_SESSION_CRASH_H
#define BENCH_SESSION_CRASH_H

#include "session/contestant.h"
#include "session/outcome.h"

#include <stddef.h>

/* The report of a sanitizer, or of an assertion of the C++ library, as a sentence for the caller to
 * free. NULL if standard error, `errors`, holds no such report. */
char *sanitizer_finding(const char *errors, size_t size);

/* Adds to the detail the site's lines in the user's own source, and returns whether there were any.
 * A recursive call is shown once. */
bool crash_add_lines(outcome *into, const contestant *who, const crash_site *site, bool is_exact);

#endif
