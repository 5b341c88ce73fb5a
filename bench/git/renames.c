/* The evidence, from strongest to weakest: the renames in each commit since the base and in the
 * index; similar content; the same file name in another folder; being the only two left.
 *
 * Content is similar if half of it is the same. Built-in solvers use only the last rule. */
#include "git/renames.h"

#include "base/files.h"
#include "base/path.h"
#include "base/scratch.h"
#include "session/contestant.h"
#include "toolchains/language.h"
#include "toolchains/post.h"
#include "toolchains/source.h"

#include <stdlib.h>
#include <string.h>

enum { GONE = OLD, ADDED = NEW };

/* A solution names its entry point, or takes it from another file. */
static bool may_be_solution(const char *folder, const char *name)
{
    AUTO_FREE char *path = text_format("%s/%s", folder, name);
    const bool is_post = path_has_extension(name, POST_EXTENSIONS);
    AUTO_FREE char *text = (is_post || language_of(name, NULL)) && !strstr(name, "node_modules/") &&
                                   !strstr(name, "site-packages/")
                               ? file_read_limited(path, SOURCE_LIMIT_MIB, NULL, NULL)
                               : NULL;
    bool found = (text && is_post && post_language(text)) || source_is_library(name);
    for (const char *const *word =
             ARGUMENTS("solution", "pivot_plugin", "include \"", "import *", "export");
         text && !is_post && *word; word++)
        found |= strstr(text, *word) != NULL;
    return found;
}

static bool list_built_libraries(const checkout *c, string_list *paths, pivot_error *error)
{
    const repository copy = {c->redirect.copy, c->repository.git_folder};
    return c->built.inputs.read.count == 0 ||
           git_run(&copy, c->index, ARGUMENTS("ls-files", "-z", "--others", "--", "*.a", "*.so"),
                   paths, error);
}

static bool list_candidates(renames *r, const checkout *c, const string_list *named,
                            pivot_error *error)
{
    const char *const folders[] = {c->redirect.copy, c->redirect.tree};
    string_list listed[2] = {0};
    const bool fine = git_run(&c->repository, c->index, ARGUMENTS("ls-files", "-z", "--deleted"),
                              &listed[GONE], error) &&
                      git_run(&c->repository, c->index,
                              ARGUMENTS("ls-files", "-z", "--others", "--exclude-standard"),
                              &listed[ADDED], error) &&
                      list_built_libraries(c, &listed[GONE], error);
    for (int kind = GONE; kind <= ADDED; kind++) {
        string_list_extend(&listed[kind], named);
        for (char **name = listed[kind].items; name && *name; name++)
            if (folder_has(folders[kind], *name) && !folder_has(folders[!kind], *name) &&
                !string_list_has(&r->unmatched[kind], *name) &&
                (string_list_has(named, *name) || may_be_solution(folders[kind], *name)))
                string_list_add(&r->unmatched[kind], *name);
        string_list_free(&listed[kind]);
    }
    return fine;
}

/* Does nothing unless both are still unmatched. */
static bool match(renames *r, const char *old_name, const char *new_name)
{
    const size_t places[] = {string_list_find(&r->unmatched[GONE], old_name),
                             string_list_find(&r->unmatched[ADDED], new_name)};
    if (places[GONE] == r->unmatched[GONE].count || places[ADDED] == r->unmatched[ADDED].count)
        return false;
    for (int kind = GONE; kind <= ADDED; kind++) {
        string_list *list = &r->unmatched[kind];
        char **item = &list->items[places[kind]];
        string_list_take(&r->renamed[kind], *item);
        memmove(item, item + 1, (list->count-- - places[kind]) * sizeof *item);
    }
    return true;
}

/* Git then prints three fields for each rename: its score, the old name and the new. */
#define ONLY_RENAMES "-z", "-M", "-l0", "--diff-filter=R", "--name-status", "--no-color"

static void match_by_history(renames *r, const checkout *c)
{
    AUTO(string_list) steps = git_renames_since(&c->repository, c->commit);
    for (size_t i = r->unmatched[GONE].count; i-- > 0;) {
        const char *old = r->unmatched[GONE].items[i];
        match(r, old, renames_follow(&steps, old, TO_NEW_NAME));
    }
}

/* Copies the files into a new folder, each named by its place in `names`, to which it is added.
 * Returns the folder, for the caller to free. */
static char *copy_numbered(const char *from, const string_list *files, string_list *names,
                           pivot_error *error)
{
    AUTO_FREE char *folder = scratch_folder(error);
    for (size_t i = 0; folder && i < files->count; i++) {
        size_t size;
        AUTO_FREE char *path = path_under(from, files->items[i]);
        AUTO_FREE char *copy = text_format("%s/%zu", folder, names->count);
        AUTO_FREE char *text = file_read_limited(path, SOURCE_LIMIT_MIB, &size, NULL);
        if (text && !file_write(copy, text, size, error))
            return NULL;
        string_list_add(names, files->items[i]);
    }
    return STEAL(folder);
}

/* Git compares files that it does not track only as two folders. */
static bool match_by_content(renames *r, const checkout *c, pivot_error *error)
{
    AUTO(string_list) names = {0};
    AUTO(string_list) found = {0};
    AUTO_FREE char *gone = copy_numbered(c->redirect.copy, &r->unmatched[GONE], &names, error);
    AUTO_FREE char *added =
        gone ? copy_numbered(c->redirect.tree, &r->unmatched[ADDED], &names, error) : NULL;
    if (!added ||
        !git_run(&c->repository, c->index,
                 ARGUMENTS("diff", "--no-index", ONLY_RENAMES, gone, added), &found, error))
        return false;
    for (size_t at = 0; at + 2 < found.count; at += 3) {
        const size_t old = strtoul(path_name(found.items[at + 1]), NULL, 10);
        const size_t new = strtoul(path_name(found.items[at + 2]), NULL, 10);
        if (old < names.count && new < names.count)
            match(r, names.items[old], names.items[new]);
    }
    return true;
}

/* NULL unless exactly one has that file name. */
static const char *only_one_named(const string_list *paths, const char *name)
{
    const char *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < paths->count; i++) {
        if (strcmp(path_name(paths->items[i]), name) == 0) {
            found = paths->items[i];
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

bool renames_find(renames *r, const checkout *c, const string_list *named, pivot_error *error)
{
    *r = (renames){0};
    const string_list *gone = &r->unmatched[GONE], *added = &r->unmatched[ADDED];
    bool one_sided = false;
    for (char **path = named->items; path && *path; path++)
        one_sided |= folder_has(c->redirect.tree, *path) != folder_has(c->redirect.copy, *path);
    if (!one_sided || c->built.failure)
        return true;
    if (!list_candidates(r, c, named, error))
        return false;
    if (gone->count && added->count)
        match_by_history(r, c);
    if (gone->count && added->count && !match_by_content(r, c, error))
        return false;
    for (size_t i = gone->count; i-- > 0;) {
        const char *name = path_name(gone->items[i]), *moved = only_one_named(added, name);
        if (moved && only_one_named(gone, name))
            match(r, gone->items[i], moved);
    }
    if (gone->count == 1 && added->count == 1)
        match(r, gone->items[0], added->items[0]);
    return true;
}

void renames_free(renames *r)
{
    for (int kind = GONE; kind <= ADDED; kind++) {
        string_list_free(&r->renamed[kind]);
        string_list_free(&r->unmatched[kind]);
    }
}

const char *renames_name_on(const renames *r, int side, const char *path)
{
    const size_t place = string_list_find(&r->renamed[!side], path);
    return place < r->renamed[!side].count ? r->renamed[side].items[place] : path;
}
