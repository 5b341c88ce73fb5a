/* The job of pivot gen: generates boards on several threads, and writes them in order. */
#ifndef BENCH_COMMANDS_GEN_GENERATE_H
#define BENCH_COMMANDS_GEN_GENERATE_H

#include "base/progress.h"
#include "boards/lists.h"

#include <pivot/text.h>

typedef struct {
    size_list sizes; /* at least one */
    pivot_workload workload;
    uint64_t seed, index;
    uint64_t count; /* boards per size, at least one */
    int min_moves;  /* boards with a shorter answer are skipped */
    pivot_format format;
    bool svg; /* instead of `format` */
    int jobs;
} generate_request;

/* Refuses a request that is sure to fail. Call it first. */
bool generate_check(const generate_request *asked, pivot_error *error);

/* Neither the output nor the error depends on the number of jobs. If a write failed, ferror(out) is
 * true and errno has the cause. */
bool generate_boards(const generate_request *asked, FILE *out, const progress *to,
                     pivot_error *error);

/* Whether the file is a picture that generate_boards drew, or holds just what it would write for
 * the boards in it. */
bool generate_recognises(const char *path);

#endif
