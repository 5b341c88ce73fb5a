/* The end of what a contestant printed on one board. */
#ifndef BENCH_SESSION_PRINTED_H
#define BENCH_SESSION_PRINTED_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *text; /* as printed, but for line ends and NULs; quote it before it is shown */
    bool is_cut;
} printed_stream;

/* All zero: nothing was recorded. */
typedef struct {
    printed_stream output, errors;
} printed;

/* Replaces *p, unless p is NULL. */
void printed_set(printed *p, const char *output, size_t output_size, const char *errors,
                 size_t errors_size);
void printed_free(printed *p);

/* The size of standard error without the runner's line about a crash, which is at its end. */
size_t printed_errors_size(const char *errors, size_t size);

#endif
