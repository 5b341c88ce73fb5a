/* Reading what the timing tools wrote. Neither one's exit status can be trusted to tell of a
 * failure, so these believe only output that is complete. */
#ifndef TIMING_TOOLS_H
#define TIMING_TOOLS_H

#include "contestants/verdict.h"

#include <pivot/error.h>

#include <jansson.h>

/* The outcome of benchmark number `index` in Google Benchmark's JSON, which must have made exactly
 * `solves` iterations. The time is that of them all. */
bool gbench_outcome(const json_t *output, size_t index, size_t solves, outcome *result,
                    pivot_error *error);

/* The outcome of the one command in hyperfine's JSON: a crash if any run of it failed, otherwise
 * its median time. */
bool hyperfine_outcome(const json_t *output, outcome *result, pivot_error *error);

#endif
