/* Files in memory that replace an earlier set of files in a folder, as a whole. */
#ifndef BENCH_BASE_FILE_SET_H
#define BENCH_BASE_FILE_SET_H

#include "base/text.h"

#include <pivot/error.h>

/* All zero is empty. The last file is the manifest, which lists the others. */
typedef struct {
    string_list names, contents;
    size_t *sizes;
} file_set;

/* Adds a file, which holds what is written to the stream. Close it before adding another. */
FILE *file_set_add(file_set *files, const char *name);
void file_set_close(FILE *stream);
void file_set_free(file_set *files);

/* Collects the names of the earlier set in `old`. Fails if any other file would be overwritten. */
typedef bool old_file_finder(const char *folder, const string_list *new_names, string_list *old,
                             pivot_error *error);

/* The work of a finder that knows the `listed` files of the earlier set. `set_name` is for the
 * message, as in "a run". */
bool file_set_find_listed(const char *folder, const string_list *listed, const char *set_name,
                          const string_list *new_names, string_list *old, pivot_error *error);

/* Fails unless the folder, or the nearest one above it that exists, takes new entries. */
bool file_set_can_write(const char *folder, pivot_error *error);

/* Makes the folder if it is missing. Nothing in it changes until every new file is written. At any
 * moment it holds files of one set only, and the manifest lists them all. Signals wait until the
 * end, and writers take turns where the file system has locks. A file keeps its permissions. */
bool file_set_write(const file_set *files, const char *folder, old_file_finder *find_old,
                    pivot_error *error);

#endif
