/* Tries a Python solution with other hash seeds. The rest of a check uses seed 0, so that it
 * repeats, and a plain run of Python takes a new seed every time. */
#ifndef BENCH_VERIFY_HASH_SEEDS_H
#define BENCH_VERIFY_HASH_SEEDS_H

#include "verify/check.h"

/* For a result that is ok so far. With a fault, it sets the result's `hash_seed` too. */
bool hash_seeds_try(const check_plan *plan, check_result *result, pivot_error *error);

/* A shallow copy that runs with this seed. Free only its environment. */
contestant contestant_with_hash_seed(const contestant *who, unsigned seed);

#endif
