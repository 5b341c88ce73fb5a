/* Paths and folders. */
#ifndef BENCH_BASE_PATH_H
#define BENCH_BASE_PATH_H

#include "base/text.h"

#include <pivot/error.h>

/* Whether the folder has something of that name, even a broken link. */
bool folder_has(const char *folder, const char *name);

/* Of all that is in it, in no order. Empty if it cannot be read. */
string_list folder_names(const char *folder);

/* Makes the folder and any parents that are missing. */
bool folder_make(const char *path, pivot_error *error);

/* Removes a folder that we made, with all that is in it. Follows no link. */
void folder_remove(const char *path);

/* The part of a path after its last slash. */
const char *path_name(const char *path);

/* The last `parts` names of a path. */
const char *path_tail(const char *path, int parts);

/* The rest of the path after the folder, which is "" for the folder itself; NULL if it is outside.
 * Both are compared as text. */
const char *path_inside(const char *path, const char *folder);

/* `extensions` has each between spaces, as in " .c .h ". */
bool path_has_extension(const char *path, const char *extensions);

/* The rest return text for the caller to free. */

/* With its closing slash, so that a name can follow. */
char *path_folder(const char *path);

/* Joins the two with one slash; the folder may be empty. */
char *path_under(const char *folder, const char *path);

char *path_without_last_slashes(const char *path);

/* For a record that others may read: an absolute path becomes one from the working folder, or
 * failing that the file's name. */
char *path_portable(const char *path);

/* Links stay as they are: some programs act on the name they are run by. */
char *path_absolute(const char *path);

/* The path of one of our programs (pivot, pivot-runner, pivot-gbench).
 * They are in one folder, or the helpers are in ../libexec/pivot from the command. */
char *path_of_program(const char *name, pivot_error *error);

#endif
