/* A round takes one sample of every figure: case by case, with the contestants of a case side by
 * side in a random order. A machine's speed drifts, and this way the drift cancels in a ratio and
 * shows in an interval. */
#ifndef TIMING_ROUND_H
#define TIMING_ROUND_H

#include "timing/trial.h"

/* One sample to take: `solves` boards in rotation from `first`, among the pool's first `boards`. */
typedef struct {
    size_t c, who;
    size_t boards, first, solves;
    double ns; /* a solve, roughly */
} turn;

typedef struct {
    trial *t;
    size_t number; /* from 0 */
    turn *turns;
    size_t count;
    const char *scratch;   /* a folder that lasts through all the rounds */
    string_list *commands; /* process mode's, one per batch, kept from round to round */
} timing_round;

/* The turns of the figures that are still wanted, for the caller to free. */
turn *round_turns(const trial *t, size_t number, size_t *count);

/* A round in each mode. */
bool round_warm(const timing_round *r, pivot_error *error);
bool round_cold(const timing_round *r, pivot_error *error);
bool round_process(const timing_round *r, pivot_error *error);

/* Shows that turn number `i` has come. */
void round_progress(const timing_round *r, size_t i);

/* Records a turn's outcome, whose time is that of all its solves. */
void round_record(const timing_round *r, const turn *u, const outcome *result);

/* Adds a tool's output to the record's: the entries of its array `list`, each marked with the
 * round, and the first time all the rest too. */
void round_keep_raw(const timing_round *r, json_t *output, const char *list);

#endif
