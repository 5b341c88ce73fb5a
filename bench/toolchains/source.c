#include "toolchains/source.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "toolchains/definition.h"
#include "toolchains/language.h"
#include "toolchains/native_variant.h"
#include "toolchains/post.h"
#include "toolchains/prebuilt.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static bool is_post(const char *path)
{
    return path_has_extension(path, POST_EXTENSIONS);
}

static const language *library_kind(const char *path)
{
    return path_has_extension(path, language_prebuilt.extensions)  ? &language_prebuilt
           : path_has_extension(path, language_archive.extensions) ? &language_archive
                                                                   : NULL;
}

bool source_is_library(const char *path)
{
    return library_kind(path) != NULL;
}

static bool is_c_or_cpp(const language *in)
{
    return in == &language_c || in == &language_cpp;
}

static size_t limit_of(const char *path)
{
    return source_is_library(path) ? PREBUILT_LIMIT_MIB : SOURCE_LIMIT_MIB;
}

bool source_name_is_known(const char *path)
{
    return is_post(path) || source_is_library(path) || language_of(path, NULL);
}

bool source_is_c_or_cpp(const char *path)
{
    const language *in = language_of(path, NULL);
    AUTO_FREE char *text =
        is_post(path) ? file_read_limited(path, SOURCE_LIMIT_MIB, NULL, NULL) : NULL;
    if (text)
        in = post_language(text);
    return is_c_or_cpp(in);
}

bool source_check_names(const string_list *files, pivot_error *error)
{
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i];
        if (files->count > 1 && !is_c_or_cpp(language_of(path, NULL)))
            return pivot_fail(error,
                              "+ joins only C and C++ source files, and %s is not one. Headers, "
                              "modules and classes are found without being named",
                              path);
        if (string_list_find(files, path) < i)
            return pivot_fail(error, "%s is named twice in one contestant", path);
        if (!source_name_is_known(path) && !language_of(path, error))
            return false;
    }
    return true;
}

bool source_check_files(const string_list *files, pivot_error *error)
{
    for (char **path = files->items; *path; path++)
        if (access(*path, R_OK) != 0)
            return pivot_fail(error, "cannot read %s: %s", *path, strerror(errno));
    if (!source_check_names(files, error))
        return false;
    for (char **path = files->items; *path; path++)
        if (!file_is_within_limit(*path, limit_of(*path), error))
            return false;
    return true;
}

/* Replaces the text with the solution in it, or sets the build error. */
static void take_from_post(contestant *c, char **text, size_t *size)
{
    pivot_error reason;
    char *code = post_solution(c, *text, &reason);
    if (!code) {
        c->build_error = text_copy(reason.message);
        return;
    }
    free(*text);
    *text = code;
    *size = strlen(code);
    c->is_excerpt = true;
}

/* C is nearly a part of C++, so it is no cause there. */
static void blame_extension(contestant *c, const char *text)
{
    const language *seen = text_language(text);
    if (seen && seen != c->language && !(seen == &language_c && c->language == &language_cpp))
        contestant_set_build_cause(
            c, text_format("it looks like %s, but its name says %s; give it the extension %.*s",
                           seen->name, c->language->name, (int)strcspn(seen->extensions + 1, " "),
                           seen->extensions + 1));
}

bool source_build(contestant *c, const string_list *files, const redirection *redirect,
                  pivot_error *error)
{
    const char *first = files->items[0];
    c->kind = CONTESTANT_SOLUTION;
    c->language = source_is_library(first) ? library_kind(first) : language_of(first, NULL);
    c->path = path_absolute(first);
    for (size_t i = 1; i < files->count; i++)
        string_list_take(&c->other_files, path_absolute(files->items[i]));
    if (c->build_error)
        return true;
    source_file file = {.path = c->path, .redirect = redirect};
    AUTO_FREE char *text = source_check_files(files, error)
                               ? file_read_limited(first, limit_of(first), &file.size, error)
                               : NULL;
    if (!text)
        return false;
    if (redirect)
        string_list_extend(&c->environment, &redirect->environment);
    if (file.size >= 2 && (!memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2)))
        c->build_error =
            text_copy("it is saved as UTF-16, which compilers do not read: save it as UTF-8");
    else if (is_post(first))
        take_from_post(c, &text, &file.size);
    file.text = text;
    const size_t skipped = c->is_excerpt ? strspn(text, "\n") : 0; /* the prose above is no code */
    c->source_hash = hash_bytes(HASH_START, text + skipped, file.size - skipped);
    if (c->build_error)
        return true;
    if (!c->language->prepare(c, &file, error))
        return false;
    if (c->build_error && !c->is_excerpt && !source_is_library(first))
        blame_extension(c, text);
    if (!c->sanitize || !c->kept)
        return true;
    c->sanitized = allocate(1, sizeof *c->sanitized);
    return contestant_build_sanitized(c, c->sanitized, error);
}
