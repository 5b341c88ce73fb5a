/* Puts the report of a sanitizer, or of an assertion of the C++ library, into a sentence. */
#ifndef BENCH_SESSION_SANITIZER_REPORT_H
#define BENCH_SESSION_SANITIZER_REPORT_H

#include <stddef.h>

/* For the caller to free; NULL if standard error, `errors`, holds no such report. */
char *sanitizer_finding(const char *errors, size_t size);

#endif
