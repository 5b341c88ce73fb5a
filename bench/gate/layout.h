/* The same compiled code, linked again with its functions in other places. Where code happens to
 * lie is worth a few percent, and more samples of one binary would only confirm its luck. */
#ifndef GATE_LAYOUT_H
#define GATE_LAYOUT_H

#include "contestants/contestant.h"
#include "support/rng.h"

/* Links the contestant, which must have a `link` command, into `path` with a random layout. */
bool layout_link(const contestant *who, const char *path, rng *random, pivot_error *error);

#endif
