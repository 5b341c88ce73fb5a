/* An example board for each workload of a run, kept in run.json as `sample_boards`. */
#ifndef BENCH_RUN_EXAMPLES_H
#define BENCH_RUN_EXAMPLES_H

#include "boards/cases.h"
#include "run/record.h"

/* Adds them to the run's facts, which must exist. */
void examples_keep(run_record *run, const case_list *cases);

/* Fails if the facts of a stored run hold an example that is not a board. */
bool examples_check(const run_record *run, pivot_error *error);

/* For the caller to free. If the run kept none, the board is generated again from its seed.
 * NULL if that cannot be done, or the run has no such workload. */
pivot_board *example_board(const run_record *run, const char *workload);

#endif
