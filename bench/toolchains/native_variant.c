#include "toolchains/native_variant.h"

#include "base/files.h"
#include "base/memory.h"
#include "process/redirect.h"
#include "toolchains/native_compiler.h"

#include <stdlib.h>
#include <string.h>

/* What is needed to build it again. */
struct native_variants {
    const language *language;
    source file;
    redirection redirect;
    uint64_t stamp, first_hash;
    roster sanitized;
};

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
    const struct native_variants *kept = c->variants;
    uint64_t hash = kept->first_hash;
    for (size_t i = 0; i < c->hashed_files.count; i++)
        hash = file_hash(hash, c->hashed_files.items[i]);
    return hash == c->source_hash && file_stamp(kept->file.path) == kept->stamp;
}

static bool rebuild(const contestant *c, const build_variant *variant, roster *into,
                    pivot_error *error)
{
    const struct native_variants *kept = c->variants;
    roster_close(into);
    *into = (roster){.items = allocate(1, sizeof *into->items), .count = 1};
    contestant *copy = into->items;
    *copy =
        (contestant){.spec = text_copy(c->spec),
                     .label = text_copy(c->label),
                     .kind = CONTESTANT_SOLUTION,
                     .language = kept->language,
                     .sanitize = variant->has_sanitizers,
                     .is_excerpt = c->is_excerpt,
                     .chosen_compiler = c->chosen_compiler ? text_copy(c->chosen_compiler) : NULL};
    string_list_extend(&copy->environment, &c->environment);
    string_list_extend(&copy->other_files, &c->other_files);
    if (!native_build(copy, &kept->file, variant, error))
        return false;
    if (copy->build_error)
        return pivot_fail(error, "%s does not build with %s:\n%s", c->label,
                          variant->has_sanitizers ? "the sanitizers" : "-O0", copy->build_error);
    return is_unchanged(c) || pivot_fail(error, "%s changed during the run", c->label);
}

bool contestant_build_unoptimised(const contestant *c, roster *into, pivot_error *error)
{
    return rebuild(c, &UNOPTIMISED, into, error);
}

bool contestant_build_sanitized(const contestant *c, roster *into, pivot_error *error)
{
    return rebuild(c, &SANITIZED, into, error) ||
           (into->items->build_error && rebuild(c, &SANITIZED_OPTIMISED, into, error));
}

const contestant *contestant_sanitized(const contestant *c)
{
    return c->variants ? c->variants->sanitized.items : NULL;
}

struct native_variants *native_variants_new(const contestant *c, const source *file)
{
    struct native_variants *kept = allocate(1, sizeof *kept);
    char *text = memcpy(allocate(file->size + 1, 1), file->text, file->size);
    *kept = (struct native_variants){
        .language = c->language,
        .file = {.path = text_copy(file->path), .text = text, .size = file->size},
        .stamp = file_stamp(file->path),
        .first_hash = c->source_hash};
    if (file->redirect) {
        kept->redirect = (redirection){.tree = text_copy(file->redirect->tree),
                                       .copy = text_copy(file->redirect->copy),
                                       .folder = text_copy(file->redirect->folder)};
        string_list_extend(&kept->redirect.environment, &file->redirect->environment);
        kept->file.redirect = &kept->redirect;
    }
    return kept;
}

bool native_variants_add_sanitized(contestant *c, pivot_error *error)
{
    return contestant_build_sanitized(c, &c->variants->sanitized, error);
}

void native_variants_free(struct native_variants *variants)
{
    if (!variants)
        return;
    free((char *)variants->file.path);
    free((char *)variants->file.text);
    if (variants->file.redirect)
        redirection_free(&variants->redirect);
    roster_close(&variants->sanitized);
    free(variants);
}
