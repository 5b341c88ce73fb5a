#include "git/checkout.h"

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
    bool fine = true;
    for (const char *slash = top; fine && top[1] && slash; slash = strchr(slash + 1, '/')) {
        char *parent = text_format("%.*s/", (int)(slash - top), top);
        DIR *entries = opendir(parent);
        for (const struct dirent *entry; fine && entries && (entry = readdir(entries));) {
            char *path = text_format("%s%s%s", root, parent, entry->d_name);
            fine = make_link(path + strlen(root), path, error);
            free(path);
        }
        if (entries)
            closedir(entries);
        free(parent);
    }
    return fine;
}

/* A committed link may name a file of the working tree by its absolute path. */
static bool redirect_link(const checkout *c, const char *path, pivot_error *error)
{
    char target[PATH_MAX] = "";
    if (readlink(path, target, sizeof target - 1) <= 0 || *target != '/')
        return true;
    char *redirected = redirect_text(&c->redirect, target);
    unlink(path);
    const bool fine = make_link(redirected, path, error);
    free(redirected);
    return fine;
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
        char *parent = text_format("%.*s", (int)(path_name(link) - link), link);
        const bool fine = folder_make(parent, error) && make_link(real, link, error);
        free(parent);
        return fine;
    }
    struct stat status;
    const bool go_down =
        depth < PACKAGE_DEPTH && lstat(real, &status) == 0 && S_ISDIR(status.st_mode);
    DIR *entries = go_down ? opendir(real) : NULL;
    bool fine = true;
    for (const struct dirent *entry; fine && entries && (entry = readdir(entries));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0 ||
            entry->d_type == DT_REG)
            continue;
        char *inner = path_under(real, entry->d_name), *its_link = path_under(link, entry->d_name);
        fine = scratch_contains(inner) || link_packages(c, inner, its_link, depth + 1, error);
        free(its_link);
        free(inner);
    }
    if (entries)
        closedir(entries);
    return fine;
}

static bool share_packages(checkout *c, const repository *r, const char *index, const char *copy,
                           pivot_error *error)
{
    string_list others = {0};
    bool fine =
        git_run(r, index, ARGUMENTS("ls-files", "-z", "--others", "--directory"), &others, error);
    for (size_t i = 0; fine && i < others.count; i++) {
        const char *name = others.items[i];
        const int length = (int)strlen(name) - (name[strlen(name) - 1] == '/');
        char *real = text_format("%s/%.*s", r->top, length, name);
        char *link = text_format("%s/%.*s", copy, length, name);
        /* The commit may have a link of that name, which must not be written through. */
        fine = folder_has(copy, link + strlen(copy)) || link_packages(c, real, link, 0, error);
        free(link);
        free(real);
    }
    string_list_free(&others);
    return fine;
}

static bool copy_commit(checkout *c, const repository *r, const char *commit, const char *copy,
                        char **index, pivot_error *error);

/* One that is not initialised, or that lacks the commit, stays empty. */
static bool copy_submodule(checkout *c, const char *real, const char *commit, const char *copy,
                           pivot_error *error)
{
    repository r = {0};
    pivot_error ignored;
    char *index = NULL;
    const bool available = folder_has(real, ".git") && repository_open(&r, real, &ignored) &&
                           strcmp(r.top, real) == 0 &&
                           git_run(&r, NULL, ARGUMENTS("cat-file", "-e", commit), NULL, NULL);
    const bool fine = !available || copy_commit(c, &r, commit, copy, &index, error);
    free(index);
    repository_free(&r);
    return fine;
}

/* Uses an index of its own. Unlike `git archive`, that keeps files marked export-ignore. */
static bool copy_commit(checkout *c, const repository *r, const char *commit, const char *copy,
                        char **index, pivot_error *error)
{
    char *folder = scratch_folder(error);
    if (!folder)
        return false;
    *index = text_format("%s/index", folder);
    char *prefix = text_format("--prefix=%s/", copy);
    string_list entries = {0};
    bool fine = git_run(r, *index, ARGUMENTS("read-tree", "--no-recurse-submodules", commit), NULL,
                        error) &&
                git_run(r, *index, ARGUMENTS("checkout-index", "--all", prefix), NULL, error) &&
                git_run(r, *index, ARGUMENTS("ls-files", "-z", "--stage"), &entries, error);
    if (!fine)
        scratch_has_room(error);
    for (size_t i = 0; fine && i < entries.count; i++) {
        char mode[8], object[80];
        const char *tab = strchr(entries.items[i], '\t');
        if (!tab || sscanf(entries.items[i], "%7s %79s", mode, object) != 2)
            continue;
        char *path = text_format("%s/%s", copy, tab + 1);
        char *real = text_format("%s/%s", r->top, tab + 1);
        if (strcmp(mode, "120000") == 0)
            fine = redirect_link(c, path, error);
        else if (strcmp(mode, "160000") == 0)
            fine = copy_submodule(c, real, object, path, error);
        else {
            string_list_add(&c->files, path);
            string_list_take(&c->objects, text_format("%s-%s", mode, object));
        }
        free(real);
        free(path);
    }
    string_list_free(&entries);
    free(prefix);
    free(folder);
    return fine && share_packages(c, r, *index, copy, error);
}

static bool read_commit(checkout *c, pivot_error *error)
{
    string_list said = {0};
    const bool fine = git_run(&c->repository, NULL,
                              ARGUMENTS("log", "-1", "--no-show-signature", "--encoding=UTF-8",
                                        "--format=%cI%x00%s", c->commit, "--"),
                              &said, error);
    c->date = text_copy(said.count > 0 ? said.items[0] : "");
    c->subject = text_copy(said.count > 1 ? said.items[1] : "");
    string_list_free(&said);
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
    char *here = realpath(".", NULL);
    c->redirect = (redirection){.tree = text_copy(top),
                                .copy = text_format("%s%s", root, top),
                                .folder = text_format("%s%s", root, here ? here : top)};
    redirection_set_environment(&c->redirect);
    const bool fine =
        folder_make(c->redirect.copy, error) && link_surroundings(root, top, error) &&
        copy_commit(c, &c->repository, c->commit, c->redirect.copy, &c->index, error) &&
        folder_make(c->redirect.folder, error);
    free(here);
    return fine;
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
}

void checkout_share_unused(const checkout *c, const file_trace *used)
{
    AUTO_FREE char *store = path_under(scratch_path(), "shared");
    AUTO_FREE char *spare = path_under(c->root, "pivot-link");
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
        if (link(path, shared) != 0 && errno == EEXIST && link(shared, spare) == 0) {
            rename(spare, path);
            unlink(spare);
        }
    }
}
