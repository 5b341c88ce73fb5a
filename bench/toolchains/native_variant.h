/* Other builds of a C or C++ contestant, for finding and explaining its faults. */
#ifndef BENCH_TOOLCHAINS_NATIVE_VARIANT_H
#define BENCH_TOOLCHAINS_NATIVE_VARIANT_H

#include "session/contestant.h"

/* In debugging information, the adapters and the public headers are in this folder. */
#define ADAPTERS_IN_DEBUG_INFO "/pivot-adapters"

/* It was built from C or C++ source. */
static inline bool contestant_has_variants(const contestant *c)
{
    return c->variants != NULL;
}

/* The build under the sanitizers, which it has if `sanitize` is set and it has variants; or NULL.
 */
const contestant *contestant_sanitized(const contestant *c);

static inline bool contestant_is_sanitized_build(const contestant *c)
{
    return c->sanitize && contestant_has_variants(c) && !contestant_sanitized(c);
}

/* Each builds a variant as the one contestant of an empty roster, which is to be closed in either
 * case. Without optimisation an exception is not caught, so the process aborts at the throw. */
bool contestant_build_unoptimised(const contestant *c, roster *into, pivot_error *error);
bool contestant_build_sanitized(const contestant *c, roster *into, pivot_error *error);

void native_variants_free(struct native_variants *variants);

/* Fails if the object file or library was compiled with a sanitizer that the runner cannot load. */
bool native_refuse_sanitized_file(const char *path, const char *label, pivot_error *error);

#endif
