/* A copy of a commit that can take the place of the working tree.
 *
 * Relative paths, absolute paths in any variable, and committed links lead into the copy. A path
 * out of the repository leads to the same file on both sides. ccache is turned off, because its
 * folder is often in the working tree. The copies of a range share the files that no version
 * reads. */
#ifndef BENCH_GIT_CHECKOUT_H
#define BENCH_GIT_CHECKOUT_H

#include "git/git.h"
#include "process/redirect.h"
#include "process/trace.h"
#include "toolchains/project.h"

typedef struct {
    repository repository;
    char *revision; /* as the user named it */
    char *commit;   /* its full hash */
    char *subject, *date;
    char *index; /* a git index of the commit */
    char *root;  /* the folder that holds the copy. It outlasts checkout_free, for what was built
                    there */
    redirection redirect;

    /* Folders of installed packages that are in the working tree and not in the commit. The copy
     * has links to them. Absolute paths. */
    string_list packages;

    string_list files, objects; /* of the copy: each regular file, and git's mode and hash for it */

    string_list missing_submodules; /* the path and the commit of each that lacks its commit */

    project_build built; /* see version_build_project */
} checkout;

/* `commit` is the full hash of the revision. It is to be freed even if this fails. */
bool checkout_open(checkout *c, const repository *r, const char *revision, const char *commit,
                   pivot_error *error);
void checkout_free(checkout *c);

/* A path from the top of the tree as one from the working folder, for the caller to free. */
char *checkout_path_from_here(const checkout *c, const char *path);

/* Gives up this copy's own storage for each file that is not in the trace, where another copy has
 * done the same with an equal file. The files stay in their places, as hard links, because a
 * contestant may yet read them on another board. */
void checkout_share_unused(const checkout *c, const file_trace *used);

/* Such as node_modules or a virtualenv. */
bool is_package_folder(const char *path);

#endif
