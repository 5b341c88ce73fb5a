/* `pivot bench` hands its arguments to pivot-gbench, which has Google Benchmark. */
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include "timing/gbench_round.h"

#define AS_PIVOT_BENCH "--as-pivot-bench" /* the first argument, when it does so */

int bench_main(int argc, char **argv, gbench_runner *gbench);

#endif
