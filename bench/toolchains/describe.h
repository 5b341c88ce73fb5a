/* What was measured: a contestant's compiler or runtime, flags and source. */
#ifndef BENCH_TOOLCHAINS_DESCRIBE_H
#define BENCH_TOOLCHAINS_DESCRIBE_H

#include "session/contestant.h"

#include <jansson.h>

/* An object of strings: contestant, commit, subject, date, history, language, compiler, version,
 * flags and source_hash, without those that do not apply. The flags are only those that bear on
 * speed. */
json_t *contestant_describe(const contestant *c, run_limits limits);

/* The same flags for this build's own solvers, for the caller to free. */
char *built_in_flags(void);

#endif
