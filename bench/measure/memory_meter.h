/* The memory that a contestant needs to solve a board. It is measured in processes that are never
 * timed. docs/timing.md says what the figure means for each kind of contestant. */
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
