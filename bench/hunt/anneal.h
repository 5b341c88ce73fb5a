/* One run of simulated annealing towards a longer answer. */
#ifndef HUNT_ANNEAL_H
#define HUNT_ANNEAL_H

#include "hunt/dice.h"
#include "hunt/hunt.h"

typedef struct {
    uint64_t steps;
    double hot, cold; /* in moves: at temperature T, a loss of T moves is taken one time in e */
    double deadline;  /* by clock_seconds */
} schedule;

/* Replaces a solvable board by the longest met on the way, and returns the steps taken. */
uint64_t anneal(specimen *subject, schedule plan, random_stream *dice);

#endif
