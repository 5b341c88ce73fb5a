/* Other builds of a C or C++ contestant, for finding and explaining its faults. */
#ifndef BENCH_TOOLCHAINS_NATIVE_VARIANT_H
#define BENCH_TOOLCHAINS_NATIVE_VARIANT_H

#include "session/contestant.h"

/* Each builds a variant of a contestant that has its source `kept`. `into` must be all zero, and is
 * to be freed in either case. Without optimisation an exception is not caught, so the process
 * aborts at the throw. */
bool contestant_build_unoptimised(const contestant *c, contestant *into, pivot_error *error);
bool contestant_build_sanitized(const contestant *c, contestant *into, pivot_error *error);

#endif
