/* The timing tools' output from all rounds, made into what their own scripts and the trackers read:
 * one name for each result, which is the same in every run. */
#ifndef BENCH_RUN_TRACKERS_H
#define BENCH_RUN_TRACKERS_H

#include "run/record.h"

/* Replaces the `raw` of a finished run. */
void trackers_gather(run_record *run);

#endif
