#include "git/checkout.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool make_link(const char *target, const char *path, pivot_error *error)
{
    return symlink(target, path) == 0 || errno == EEXIST || scratch_fail(strerror(errno), error);
}

/* The copy is at `root` followed by the working tree's own path. Everything beside that path is a
 * link to the real thing, so a relative path that leaves the repository still finds its file. */
static bool link_surroundings(const char *root, const char *top, pivot_error *error)
{
    for (const char *slash = top; top[1] && slash; slash = strchr(slash + 1, '/')) {
        AUTO_FREE char *parent = text_format("%.*s/", (int)(slash - top), top);
        AUTO(string_list) names = folder_names(parent);
        for (size_t i = 0; i < names.count; i++) {
            AUTO_FREE char *path = text_format("%s%s%s", root, parent, names.items[i]);
            if (!make_link(path + strlen(root), path, error))
                return false;
        }
    }
    return true;
}

/* A committed link may name a file of the working tree by its absolute path. */
static bool redirect_link(const checkout *c, const char *path, pivot_error *error)
{
    char target[PATH_MAX] = "";
    if (readlink(path, target, sizeof target - 1) <= 0 || *target != '/')
        return true;
    AUTO_FREE char *redirected = redirect_text(&c->redirect, target);
    unlink(path);
    return make_link(redirected, path, error);
}

bool is_package_folder(const char *path)
{
    return strcmp(path_name(path), "node_modules") == 0 ||
           strcmp(path_name(path), "site-packages") == 0 || folder_has(path, "pyvenv.cfg") ||
           folder_has(path, "conda-meta");
}

/* Tools such as tox and pixi keep their environments up to this far down in a folder of their own.
 */
enum { PACKAGE_DEPTH = 2 };

/* Links the package folders at or under `real` into the copy, at or under `link`. */
static bool link_packages(checkout *c, const char *real, const char *link, int depth,
                          pivot_error *error)
{
    if (is_package_folder(real)) {
        string_list_add(&c->packages, real);
        AUTO_FREE char *parent = path_folder(link);
        return folder_make(parent, error) && make_link(real, link, error);
    }
    struct stat status;
    if (depth == PACKAGE_DEPTH || lstat(real, &status) != 0 || !S_ISDIR(status.st_mode))
        return true;
    AUTO(string_list) names = folder_names(real);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *inner = path_under(real, names.items[i]);
        AUTO_FREE char *its_link = path_under(link, names.items[i]);
        if (!file_stamp(inner) && !scratch_contains(inner) &&
            !link_packages(c, inner, its_link, depth + 1, error))
            return false;
    }
    return true;
}

static bool share_packages(checkout *c, const repository *r, const char *index, const char *copy,
                           pivot_error *error)
{
    AUTO(string_list) others = {0};
    if (!git_run(r, index, ARGUMENTS("ls-files", "-z", "--others", "--directory"), &others, error))
        return false;
    for (size_t i = 0; i < others.count; i++) {
        AUTO_FREE char *name = path_without_last_slashes(others.items[i]);
        AUTO_FREE char *real = path_under(r->top, name);
        AUTO_FREE char *link = path_under(copy, name);
        /* The commit may have a link of that name, which must not be written through. */
        if (!folder_has(copy, name) && !link_packages(c, real, link, 0, error))
            return false;
    }
    return true;
}

static bool copy_commit(checkout *c, const repository *r, const char *commit, const char *copy,
                        char **index, pivot_error *error);

/* One that is not initialised, or that lacks the commit, stays empty. */
static bool copy_submodule(checkout *c, const char *real, const char *commit, const char *copy,
                           pivot_error *error)
{
    AUTO(repository) r = {0};
    pivot_error ignored;
    AUTO_FREE char *index = NULL;
    if (!folder_has(real, ".git") || !repository_open(&r, real, &ignored) ||
        strcmp(r.top, real) != 0)
        return true;
    if (git_run(&r, NULL, ARGUMENTS("cat-file", "-e", commit), NULL, NULL))
        return copy_commit(c, &r, commit, copy, &index, error);
    STRING_LIST_ADD(&c->missing_submodules, path_inside(real, c->redirect.tree), commit);
    return true;
}

/* `entry` is a line of `git ls-files --stage`. */
static bool finish_entry(checkout *c, const repository *r, const char *copy, const char *entry,
                         pivot_error *error)
{
    char mode[8], object[80];
    const char *tab = strchr(entry, '\t');
    if (!tab || sscanf(entry, "%7s %79s", mode, object) != 2)
        return true;
    AUTO_FREE char *path = path_under(copy, tab + 1);
    AUTO_FREE char *real = path_under(r->top, tab + 1);
    if (strcmp(mode, "120000") == 0)
        return redirect_link(c, path, error);
    if (strcmp(mode, "160000") == 0)
        return copy_submodule(c, real, object, path, error);
    string_list_add(&c->files, path);
    string_list_take(&c->objects, text_format("%s-%s", mode, object));
    return true;
}

/* Uses an index of its own. Unlike `git archive`, that keeps files marked export-ignore. */
static bool copy_commit(checkout *c, const repository *r, const char *commit, const char *copy,
                        char **index, pivot_error *error)
{
    AUTO_FREE char *folder = scratch_folder(error);
    if (!folder)
        return false;
    *index = path_under(folder, "index");
    AUTO_FREE char *prefix = text_format("--prefix=%s/", copy);
    AUTO(string_list) entries = {0};
    if (!git_run(r, *index, ARGUMENTS("read-tree", "--no-recurse-submodules", commit), NULL,
                 error) ||
        !git_run(r, *index, ARGUMENTS("checkout-index", "--all", prefix), NULL, error) ||
        !git_run(r, *index, ARGUMENTS("ls-files", "-z", "--stage"), &entries, error)) {
        scratch_has_room(error); /* a full disk is the better reason */
        return false;
    }
    for (size_t i = 0; i < entries.count; i++)
        if (!finish_entry(c, r, copy, entries.items[i], error))
            return false;
    return share_packages(c, r, *index, copy, error);
}

static bool read_commit(checkout *c, pivot_error *error)
{
    AUTO(string_list) said = {0};
    const bool fine = git_run(&c->repository, NULL,
                              ARGUMENTS("log", "-1", "--no-show-signature", "--encoding=UTF-8",
                                        "--format=%cI%x00%s", c->commit, "--"),
                              &said, error);
    c->date = text_copy(said.count > 0 ? said.items[0] : "");
    c->subject = text_copy(said.count > 1 ? said.items[1] : "");
    return fine;
}

bool checkout_open(checkout *c, const repository *r, const char *revision, const char *commit,
                   pivot_error *error)
{
    *c = (checkout){.repository = {text_copy(r->top), text_copy(r->git_folder)},
                    .revision = text_copy(revision),
                    .commit = text_copy(commit)};
    const char *root = c->root = read_commit(c, error) ? scratch_folder(error) : NULL;
    if (!root)
        return false;
    const char *top = c->repository.top;
    AUTO_FREE char *here = realpath(".", NULL);
    c->redirect = (redirection){.tree = text_copy(top),
                                .copy = text_format("%s%s", root, top),
                                .folder = text_format("%s%s", root, here ? here : top)};
    redirection_set_environment(&c->redirect);
    return folder_make(c->redirect.copy, error) && link_surroundings(root, top, error) &&
           copy_commit(c, &c->repository, c->commit, c->redirect.copy, &c->index, error) &&
           folder_make(c->redirect.folder, error);
}

void checkout_free(checkout *c)
{
    repository_free(&c->repository);
    free(c->revision);
    free(c->commit);
    free(c->subject);
    free(c->date);
    free(c->index);
    free(c->root);
    redirection_free(&c->redirect);
    string_list_free(&c->packages);
    string_list_free(&c->files);
    string_list_free(&c->objects);
    string_list_free(&c->missing_submodules);
    project_build_free(&c->built);
}

/* The working folder may be outside the tree. */
char *checkout_path_from_here(const checkout *c, const char *path)
{
    AUTO_FREE char *here = realpath(".", NULL);
    AUTO_FREE char *whole = text_format("%s/%s", c->redirect.tree, path);
    AUTO_FREE char *up = text_copy("");
    if (here && path_inside(here, c->redirect.tree))
        while (!path_inside(whole, here) && strrchr(here, '/')) {
            *strrchr(here, '/') = '\0';
            char *further = text_format("../%s", up);
            free(up);
            up = further;
        }
    const char *inside = here ? path_inside(whole, here) : NULL;
    return text_format("%s%s", up, inside ? inside : whole);
}

void checkout_share_unused(const checkout *c, const file_trace *used)
{
    AUTO_FREE char *store = path_under(scratch_path(), "shared");
    AUTO_FREE char *new_link = path_under(c->root, "pivot-link");
    if (!folder_make(store, NULL))
        return;
    for (size_t i = 0; i < c->files.count; i++) {
        const char *path = c->files.items[i];
        struct stat status;
        if (string_list_has(&used->read, path) || string_list_has(&used->written, path) ||
            lstat(path, &status) != 0)
            continue;
        /* One object may be checked out in several ways, as with other line ends. */
        AUTO_FREE char *shared =
            text_format("%s/%s-%lld", store, c->objects.items[i], (long long)status.st_size);
        if (link(path, shared) != 0 && errno == EEXIST && link(shared, new_link) == 0) {
            rename(new_link, path);
            unlink(new_link);
        }
    }
}
