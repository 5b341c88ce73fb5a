/* JUnit XML, the test report that CI services read. */
#ifndef BENCH_DOCUMENT_JUNIT_H
#define BENCH_DOCUMENT_JUNIT_H

#include "document/overwrite.h"

#include <stddef.h>
#include <stdio.h>

typedef enum { JUNIT_PASSED, JUNIT_FAILED, JUNIT_ERROR, JUNIT_SKIPPED } junit_state;

typedef struct {
    const char *name;
    junit_state state;
    const char *message; /* one line; unused if it passed */
    const char *details; /* may be NULL */
    double seconds;
} junit_case;

void junit_write(FILE *out, const char *suite, const junit_case *cases, size_t count);

extern const output_kind junit_output;

#endif
