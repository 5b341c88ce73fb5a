/* Keeps a command's output from replacing a file of the user's. */
#ifndef BENCH_DOCUMENT_OVERWRITE_H
#define BENCH_DOCUMENT_OVERWRITE_H

#include <pivot/error.h>

#include <stdbool.h>

typedef struct {
    const char *name;    /* as in "an earlier JUnit report of pivot's" */
    const char *example; /* of a file's name */
    /* Whether the file is one that pivot wrote. It must accept those of every release. */
    bool (*recognises)(const char *path);
} output_kind;

/* An output may replace only an empty file, or an earlier output of the same kind. Nothing is
 * replaced in a device or a pipe. `path` may be NULL. The message names `option`. */
bool overwrite_check(const char *path, const output_kind *kind, const char *option,
                     pivot_error *error);

/* For an option that names a folder: fails if something else has that name. */
bool overwrite_check_folder(const char *path, const char *option, pivot_error *error);

#endif
