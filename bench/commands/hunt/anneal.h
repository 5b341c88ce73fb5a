/* One run of simulated annealing towards a longer answer. */
#ifndef BENCH_COMMANDS_HUNT_ANNEAL_H
#define BENCH_COMMANDS_HUNT_ANNEAL_H

#include "base/rng.h"
#include "commands/hunt/hunt.h"

typedef struct {
    uint64_t steps;
    double hot, cold; /* in moves: at temperature T, a loss of T moves is taken one time in e */
    double deadline;  /* by clock_seconds */
} anneal_plan;

/* Replaces a solvable board by the longest met on the way, and returns the steps taken. */
uint64_t anneal(candidate *subject, anneal_plan plan, rng *random);

#endif
