#include "git/isolation.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/scratch.h"

#include <stdlib.h>
#include <string.h>

static const char *package_folder_of(const checkout *c, const char *path)
{
    for (size_t i = 0; i < c->packages.count; i++)
        if (path_inside(path, c->packages.items[i]))
            return path_inside(c->packages.items[i], c->redirect.tree);
    return NULL;
}

/* TMPDIR and pivot may be in the tree too. */
static const char *in_working_tree(const checkout *c, const char *path)
{
    const char *inside = path_inside(path, c->redirect.tree);
    AUTO_FREE char *runner = inside ? path_of_program("pivot-runner", NULL) : NULL;
    const bool ours = scratch_contains(path) || (runner && strcmp(path, runner) == 0);
    return ours ? NULL : inside;
}

/* What Git LFS leaves in the place of a file that it cannot fetch. */
#define LFS_POINTER "version https://git-lfs.github.com/spec/*"

bool isolation_check(const checkout *c, const char *name, const file_trace *trace,
                     string_list *packages, pivot_error *error)
{
    if (trace->incomplete)
        return pivot_fail(error,
                          "cannot make sure that %s reads nothing from the working tree, because "
                          "ptrace or seccomp is not allowed here. Check out %s in another folder, "
                          "and name the file there, as in `pivot gate OLD NEW`",
                          name, c->revision);
    for (size_t i = 0; i < trace->read.count; i++) {
        const char *inside = in_working_tree(c, trace->read.items[i]);
        const char *folder = package_folder_of(c, trace->read.items[i]);
        if (inside && !folder)
            return pivot_fail(error,
                              "%s reads %s from the working tree, so it would not be the version "
                              "in %s. Refer to that file by a relative path",
                              name, inside, c->revision);
        const char *copied = path_inside(trace->read.items[i], c->redirect.copy);
        if (copied && file_starts_like(trace->read.items[i], LFS_POINTER))
            return pivot_fail(error,
                              "%s reads %s, which is in Git LFS and could not be fetched: run `git "
                              "lfs fetch` for %s",
                              name, copied, c->revision);
        if (folder && !string_list_has(packages, folder))
            string_list_add(packages, folder);
    }
    return true;
}

/* A compiler's cache finds its files by their content, so two builds may share that. */
static bool is_shared_product(const char *path)
{
    return path_has_extension(path, " .o .a .so .rlib ") && file_stamp(path) &&
           !scratch_contains(path) && !strstr(path, "/.cache/");
}

bool isolation_check_build(const checkout *c, pivot_error *error)
{
    for (char **path = c->built.inputs.written.items; path && *path; path++) {
        const char *inside = in_working_tree(c, *path);
        if (inside ? !package_folder_of(c, *path) : is_shared_product(*path))
            return pivot_fail(error,
                              "the build of %s wrote %s, which is outside its copy, so the two "
                              "versions would be mixed. Clean that folder, and build in a folder "
                              "of the repository that is named by a relative path",
                              c->revision, *path);
    }
    return true;
}

bool isolation_has_submodules(const checkout *c, const contestant *version, pivot_error *error)
{
    if (c->missing_submodules.count == 0 || !(version->build_error || version->trial_failure))
        return true;
    AUTO_FREE char *path = checkout_path_from_here(c, c->missing_submodules.items[0]);
    AUTO_FREE char *word = quoted(quote_shell, path);
    return pivot_fail(error,
                      "%s fails, and the submodule %s lacks the commit that it has in %s. Run `git "
                      "-C %s fetch origin %s`",
                      version->label, path, c->revision, word, c->missing_submodules.items[1]);
}

/* A message names a missing module without its extension, and a missing package by its folder. */
static bool mentions(const char *message, const char *path)
{
    AUTO(string_list) parts = string_list_split(path, '/');
    bool found = false;
    for (size_t i = 0; i < parts.count; i++) {
        AUTO_FREE char *stem =
            text_format("%.*s'", (int)strcspn(parts.items[i], "."), parts.items[i]);
        found |= (strlen(stem) > 1 && strstr(message, stem)) ||
                 (i + 1 == parts.count && strstr(message, parts.items[i]));
    }
    return found;
}

bool isolation_lacks_nothing(const checkout *c, const contestant *old, const contestant *today,
                             pivot_error *error)
{
    const char *failure = c->built.failure   ? NULL
                          : old->build_error ? old->build_error
                                             : old->trial_failure;
    for (char **path = today->used_files.items; failure && path && *path; path++) {
        AUTO_FREE char *real = realpath(*path, NULL);
        const char *inside = real ? in_working_tree(c, real) : NULL;
        if (inside && !folder_has(c->redirect.copy, inside) && mentions(failure, inside))
            return pivot_fail(error,
                              "the old side of %s needs %s, which is in the working tree but not "
                              "in %s: commit it, or move it out of the repository.\n%s",
                              today->label, inside, c->revision, failure);
    }
    return true;
}
