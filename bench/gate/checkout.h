/* A copy of a commit that can take the place of the working tree. */
#ifndef GATE_CHECKOUT_H
#define GATE_CHECKOUT_H

#include "contestants/redirect.h"
#include "gate/git.h"

typedef struct {
    repository repository;
    char *commit; /* its full hash */
    char *index;  /* a git index of the commit */
    redirection redirect;

    /* Folders of installed packages that are in the working tree and not in the commit. Both sides
     * use them. Absolute paths. */
    string_list packages;
} checkout;

/* `inside` is any folder of the repository. It is to be freed even if this fails. */
bool checkout_open(checkout *c, const char *inside, const char *ref, pivot_error *error);
void checkout_free(checkout *c);

/* Whether the folder has something of that name, even a broken link. */
bool folder_has(const char *folder, const char *name);

#endif
