/* One sample of a case: both sides in new processes on one processor, taking short turns. */
#ifndef GATE_SAMPLE_H
#define GATE_SAMPLE_H

#include "gate/gate.h"
#include "support/rng.h"

/* Adds the sample to the case's decision and costs, or records a side's fault. */
bool gate_sample(const gate *g, gate_case *c, const contestant sides[SIDES], rng *random,
                 pivot_error *error);

#endif
