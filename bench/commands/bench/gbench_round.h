/* Handing a round of warm samples to Google Benchmark, which only pivot-gbench links. */
#ifndef BENCH_COMMANDS_BENCH_GBENCH_ROUND_H
#define BENCH_COMMANDS_BENCH_GBENCH_ROUND_H

#include <pivot/error.h>

#include <jansson.h>

/* Benchmarks with manual time, to be run once each, in order. An iteration is one solve. */
typedef struct {
    size_t count;
    char **names;
    size_t *iterations; /* 0 leaves the number to Google Benchmark */

    /* Makes that many solves, and sets their seconds. Returns NULL, or why there is no time. */
    const char *(*solve)(void *context, size_t benchmark, size_t solves, double *seconds);
    void *context;
} gbench_round;

/* Returns Google Benchmark's JSON, for the caller to free. */
typedef char *gbench_runner(const gbench_round *round);

/* The time per iteration of benchmark number `index` in that JSON. Fails unless the benchmark made
 * exactly that many iterations. */
bool gbench_time(const json_t *output, size_t index, size_t iterations, double *ns,
                 pivot_error *error);

/* `pivot bench` hands its arguments to pivot-gbench, which calls bench_main. */
#define AS_PIVOT_BENCH "--as-pivot-bench" /* the first argument, when it does so */

int bench_main(int argc, char **argv, gbench_runner *gbench);

#endif
