/* Shorthand for writing lists of mutants. */
#ifndef BENCH_MUTANTS_CATALOGUE_CATALOGUE_H
#define BENCH_MUTANTS_CATALOGUE_CATALOGUE_H

#include "base/memory.h"
#include "mutants/mutant.h"

#define FAULT(...) ((mutant){__VA_ARGS__})
#define OF_SCALE(...) ((mutant){.of_scale = true, __VA_ARGS__})

/* Runs the next statement with `value` set to each of the numbers. */
#define FOR_EACH(value, ...)                                                                   \
    for (int value##_all[] = {__VA_ARGS__}, value##_at = 0, value;                             \
         value##_at < (int)COUNT_OF(value##_all) && ((value) = value##_all[value##_at], true); \
         value##_at++)

#endif
