/* `pivot bench` hands its arguments to pivot-gbench, which has Google Benchmark. */
#ifndef BENCH_COMMANDS_BENCH_COMMAND_H
#define BENCH_COMMANDS_BENCH_COMMAND_H

#include "commands/bench/gbench_round.h"

#define AS_PIVOT_BENCH "--as-pivot-bench" /* the first argument, when it does so */

int bench_main(int argc, char **argv, gbench_runner *gbench);

#endif
