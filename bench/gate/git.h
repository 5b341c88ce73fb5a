/* Asking git about the user's repository, without changing their files or their index. */
#ifndef GATE_GIT_H
#define GATE_GIT_H

#include "support/memory.h"

#include <pivot/error.h>

/* Absolute paths. */
typedef struct {
    char *top; /* of the working tree */
    char *git_folder;
} repository;

/* Finds the repository that has this folder. It is to be freed even if this fails. */
bool repository_open(repository *r, const char *folder, pivot_error *error);
void repository_free(repository *r);

/* Runs git at the top, with the user's index or else the one at `index`. Appends what it printed to
 * `fields`, which may be NULL: split at each NUL, as -z gives it, and without a last newline. */
bool git_run(const repository *r, const char *index, const char *const *arguments,
             string_list *fields, pivot_error *error);

#endif
