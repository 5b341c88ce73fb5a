/* The gate's statistics: deciding one case from samples that arrive one at a time.
 *
 * A sample is the ratio of the new time to the old, from new processes and new links of both sides,
 * so samples are independent. Nothing else is assumed of them. */
#ifndef GATE_SEQUENCE_H
#define GATE_SEQUENCE_H

#include "support/stats.h"

#include <stdbool.h>

typedef enum { CHANGE_UNDECIDED, CHANGE_SAME, CHANGE_FASTER, CHANGE_SLOWER } change;

const char *change_name(change c);

/* What an interval of ratios says, against a threshold such as 0.05. */
change change_of(interval ratio, double threshold);

/* Begin with the first two fields set and the rest zero. */
typedef struct {
    double threshold;
    size_t cases; /* in the whole run, which share the risk of an error */

    change verdict;
    interval ratio;  /* by the latest samples; 0 to infinity while they are too few */
    bool confirming; /* it looked slower, and those samples were set aside */
    double *samples; /* since then; the caller frees them */
    size_t count, taken;
} sequence;

/* Adds a sample to an undecided sequence. */
void sequence_add(sequence *s, double ratio);

#endif
