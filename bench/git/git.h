/* Asking git about the user's repository, without changing their files or their index. */
#ifndef BENCH_GIT_GIT_H
#define BENCH_GIT_GIT_H

#include "base/text.h"

#include <pivot/error.h>

/* Absolute paths. */
typedef struct {
    char *top; /* of the working tree */
    char *git_folder;
} repository;

/* Finds the repository that has this folder. It is to be freed even if this fails. */
bool repository_open(repository *r, const char *folder, pivot_error *error);
void repository_free(repository *r);

/* The same for a file or a folder that need not exist any more. */
bool repository_open_for(repository *r, const char *path, pivot_error *error);

/* A file's path from the top of the working tree, for the caller to free. It need not exist. */
char *repository_path(const repository *r, const char *path, pivot_error *error);

/* Appends that path for each name. */
bool repository_paths(const repository *r, const string_list *names, string_list *paths,
                      pivot_error *error);

/* Runs git at the top, with the user's index or else the one at `index`. Appends what it printed to
 * `fields`, which may be NULL: split at each NUL, as -z gives it, and without a last newline. */
bool git_run(const repository *r, const char *index, const char *const *arguments,
             string_list *fields, pivot_error *error);

/* The same with the user's index, split into lines. */
bool git_lines(const repository *r, const char *const *arguments, string_list *lines,
               pivot_error *error);

/* The full hash, for the caller to free. */
char *git_find_commit(const repository *r, const char *revision, pivot_error *error);

/* The full hash of the last commit that this one shares with the working tree, for the caller to
 * free. NULL if git knows none, as in a shallow clone. */
char *git_merge_base(const repository *r, const char *commit);

/* Paths below are from the top. A list of renames holds an old name and a new for each, in order.
 */

bool git_ignores(const repository *r, const char *path);

/* Appends the files that differ between two commits, and the renames among them. */
bool git_changes(const repository *r, const char *from, const char *to, string_list *changed,
                 string_list *renames, pivot_error *error);

/* The renames in each commit after this one up to HEAD, and then in the index. */
string_list git_renames_since(const repository *r, const char *commit);

typedef enum { TO_OLD_NAME, TO_NEW_NAME } rename_direction;

/* The name after all the renames, or before them. */
const char *renames_follow(const string_list *renames, const char *path, rename_direction way);

/* The file's name in the commit, for the caller to free: the same one, or the one that it was
 * renamed from. NULL if it has neither. */
char *git_name_in(const repository *r, const char *commit, const char *path);

#endif
