/* A sample board for each workload of a run, kept in run.json as `sample_boards`. */
#ifndef REPORT_SAMPLES_H
#define REPORT_SAMPLES_H

#include "boards/board_set.h"
#include "timing/record.h"

/* Adds them to the run's facts, which must exist. `pools` has one set per case. */
void samples_keep(run_record *run, const board_set *pools);

/* Fails if the facts of a stored run hold a sample that is not a board. */
bool samples_check(const run_record *run, pivot_error *error);

/* For the caller to free. A run that kept none has its generated boards made again from its seed.
 * NULL if that cannot be done, or the run has no such workload. */
pivot_board *sample_board(const run_record *run, const char *workload);

#endif
