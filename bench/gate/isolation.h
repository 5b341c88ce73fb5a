/* Making sure that the old side is the commit's, by the files that it really read. */
#ifndef GATE_ISOLATION_H
#define GATE_ISOLATION_H

#include "contestants/checkout.h"
#include "gate/gate.h"

/* Fails if the trace has a file of the working tree. Notes the shared packages that it has. */
bool isolation_check_trace(gate *g, const checkout *c, const char *name, const file_trace *trace,
                           pivot_error *error);

/* Checks the old side's build, and a short run of it. It also fails if the old side is broken for
 * lack of a file that only the working tree has. */
bool isolation_check_pair(gate *g, const checkout *c, const gate_pair *pair, pivot_error *error);

#endif
