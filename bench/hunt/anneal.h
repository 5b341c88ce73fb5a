/* One run of simulated annealing towards a longer answer. */
#ifndef HUNT_ANNEAL_H
#define HUNT_ANNEAL_H

#include "hunt/hunt.h"
#include "support/rng.h"

typedef struct {
    uint64_t steps;
    double hot, cold; /* in moves: at temperature T, a loss of T moves is taken one time in e */
    double deadline;  /* by clock_seconds */
} anneal_plan;

/* Replaces a solvable board by the longest met on the way, and returns the steps taken. */
uint64_t anneal(candidate *subject, anneal_plan plan, rng *random);

#endif
