/* The boards of a trial. */
#ifndef TIMING_POOLS_H
#define TIMING_POOLS_H

#include "timing/trial.h"

/* How many boards of this size make a pool. */
size_t pool_size(board_size size, timing_mode mode, bool quick);

/* Adds the request's cases to the record, each with its pool. */
bool pools_make(trial *t, pivot_error *error);

/* Small dense boards, most of which force a detour, smallest first: a wrong move rule can pass
 * every board of an easy workload. Only `judged` ones are all square and solvable. */
bool pool_of_probes(board_set *probes, bool judged, uint64_t seed, pivot_error *error);

#endif
