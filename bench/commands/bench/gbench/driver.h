/* All of pivot-gbench that is not Google Benchmark: the arguments, the boards and the samplers.
 * Trouble in the harness ends the program with a message. */
#ifndef BENCH_COMMANDS_BENCH_GBENCH_DRIVER_H
#define BENCH_COMMANDS_BENCH_GBENCH_DRIVER_H

#include "commands/bench/gbench_round.h"

/* Prints the help for our own arguments. */
void driver_help(void);

/* Reads the arguments that Google Benchmark left, verifies the contestants, and lists a benchmark
 * for every figure. On generated boards the number of iterations is left to Google Benchmark. */
gbench_round driver_open(int argc, char **argv);

/* Returns the exit status. `trouble` is NULL, or what went wrong on Google Benchmark's side. */
int driver_close(const char *trouble);

#endif
