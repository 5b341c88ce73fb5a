/* The memory that a contestant needs to solve a board. It is measured in processes that are never
 * timed. docs/timing.md says what the figure means for each kind of contestant.
 *
 * Compiled code counts in full, touched or not: the workspace, the heap with its gaps and what
 * loading reserved, initialised variables, and code and constants of 64 KiB or more. A mapping
 * that is unmapped again counts from 512 KiB on. Python uses tracemalloc; from 4 MiB on it uses
 * resident memory alone, unless much was reserved and never touched. The JVM and Node are made
 * to collect very often. JavaScript counts its heap and typed arrays before any collection and
 * at the end, or the growth of resident memory if that is far larger. tests/full/memory compares
 * all this with solutions whose needs are known. */
#ifndef BENCH_MEASURE_MEMORY_METER_H
#define BENCH_MEASURE_MEMORY_METER_H

#include "measure/method.h"

typedef struct memory_meter memory_meter;

/* A meter belongs to the thread that first uses it. */
memory_meter *memory_meter_open(const method_request *request, const contestant *who);
void memory_meter_close(memory_meter *m);

/* Sets *bytes to the most that any of these boards needs, or to NAN if that is unknown, as it is
 * after any failure of the contestant's. `solve_ns` is what a board usually takes. */
bool memory_meter_read(memory_meter *m, const board_set *boards, double solve_ns, double *bytes,
                       pivot_error *error);

#endif
