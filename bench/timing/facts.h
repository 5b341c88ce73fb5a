/* The circumstances of a run. */
#ifndef TIMING_FACTS_H
#define TIMING_FACTS_H

#include "timing/trial.h"

/* Fills in the record's facts. `arguments` are those of `pivot bench` that shape the figures, and
 * end with NULL; a path among them is stored without what is peculiar to this machine. */
void trial_describe(trial *t, pivot_isa isa, char *const *arguments);

#endif
