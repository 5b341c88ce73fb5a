/* A copy of a commit that can take the place of the working tree. */
#ifndef BENCH_GIT_CHECKOUT_H
#define BENCH_GIT_CHECKOUT_H

#include "boards/board_set.h"
#include "git/git.h"
#include "process/redirect.h"
#include "session/verdict.h"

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

    /* The boards on which a version is traced: the first of each set. With none, one small board.
     */
    const board_set *const *trial_sets;
    size_t trial_count;
    run_limits trial_limits;
} checkout;

/* It is to be freed even if this fails. */
bool checkout_open(checkout *c, const repository *r, const char *revision, pivot_error *error);
void checkout_free(checkout *c);

/* Such as node_modules or a virtualenv. */
bool is_package_folder(const char *path);

#endif
