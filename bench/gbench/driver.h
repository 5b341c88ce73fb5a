/* All of pivot-gbench that is not Google Benchmark: the arguments, the boards and the sessions.
 * Trouble in the harness ends the program with a message. */
#ifndef GBENCH_DRIVER_H
#define GBENCH_DRIVER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Prints the help for our own arguments. */
void driver_help(void);

/* Reads the arguments that Google Benchmark left, verifies the contestants, and returns how many
 * benchmarks there are. */
size_t driver_open(int argc, char **argv);

const char *driver_name(size_t benchmark);

/* The iterations that it must make, or 0 if Google Benchmark is to choose. */
size_t driver_solves(size_t benchmark);

/* Makes that many solves, and sets the seconds that they took. Returns NULL, or why it failed, in
 * which case it fails from then on. */
const char *driver_time(size_t benchmark, size_t solves, double *seconds);

/* Returns the exit status. `trouble` is NULL, or what went wrong on Google Benchmark's side. */
int driver_close(const char *trouble);

#ifdef __cplusplus
}
#endif
#endif
