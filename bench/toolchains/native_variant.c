#include "toolchains/native_variant.h"

#include "base/files.h"
#include "toolchains/native_compiler.h"

#define DEBUG_FLAGS "-gdwarf-4", "-g1", "-fno-lto"
#define SANITIZER_FLAGS                                                                \
    "-fsanitize=address,undefined", "-fno-sanitize=vptr", "-fno-sanitize-recover=all", \
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE", DEBUG_FLAGS

static const build_variant UNOPTIMISED = {
    .flags = ARGUMENTS("-O0", "-DPIVOT_DO_NOT_CATCH", DEBUG_FLAGS)};

/* An optimiser would delete a bad access whose result is not used. libstdc++'s debug mode, unlike
 * its assertions, covers vector<bool> and iterators. */
static const build_variant SANITIZED = {
    .flags = ARGUMENTS("-O0", "-D_GLIBCXX_DEBUG", SANITIZER_FLAGS), .has_sanitizers = true};

/* For what builds only in the usual way, such as a C `inline` function with no other definition. */
static const build_variant SANITIZED_OPTIMISED = {
    .flags = ARGUMENTS("-fno-optimize-sibling-calls", "-D_GLIBCXX_ASSERTIONS", SANITIZER_FLAGS),
    .has_sanitizers = true};

/* The two builds' hashes cannot be compared, since other flags may include other headers. */
static bool is_unchanged(const contestant *c)
{
    const kept_source *kept = c->kept;
    uint64_t hash = kept->first_hash;
    for (size_t i = 0; i < c->hashed_files.count; i++)
        hash = file_hash(hash, c->hashed_files.items[i]);
    return hash == c->source_hash && file_stamp(kept->file.path) == kept->stamp;
}

static bool rebuild(const contestant *c, const build_variant *variant, contestant *into,
                    pivot_error *error)
{
    contestant_free(into);
    *into = contestant_like(c);
    into->kind = CONTESTANT_SOLUTION;
    into->language = c->kept->language;
    into->sanitize = variant->has_sanitizers;
    into->is_excerpt = c->is_excerpt;
    string_list_extend(&into->environment, &c->environment);
    string_list_extend(&into->other_files, &c->other_files);
    if (!native_build(into, &c->kept->file, variant, error))
        return false;
    if (into->build_error)
        return pivot_fail(error, "%s does not build with %s:\n%s", c->label,
                          variant->has_sanitizers ? "the sanitizers" : "-O0", into->build_error);
    return is_unchanged(c) || pivot_fail(error, "%s changed during the run", c->label);
}

bool contestant_build_unoptimised(const contestant *c, contestant *into, pivot_error *error)
{
    return rebuild(c, &UNOPTIMISED, into, error);
}

bool contestant_build_sanitized(const contestant *c, contestant *into, pivot_error *error)
{
    return rebuild(c, &SANITIZED, into, error) ||
           (into->build_error && rebuild(c, &SANITIZED_OPTIMISED, into, error));
}
