/* The few boards of the corpus that show the most faults, as a test set for a judge. */
#ifndef BENCH_MUTANTS_TEST_SET_H
#define BENCH_MUTANTS_TEST_SET_H

#include "boards/corpus/export.h"

typedef struct {
    corpus_selection boards; /* the caller frees its indices */
    size_t mutants, caught;  /* of the two scored batches, by these boards */
} test_set;

/* Chooses `wanted` boards, or all that there are, with no two alike. The first has the largest side
 * and the longest answer. A smaller number gives the start of the same list. */
bool test_set_choose(test_set *out, uint64_t seed, uint64_t wanted, pivot_error *error);

#endif
