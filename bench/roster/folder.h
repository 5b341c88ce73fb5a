/* Finding the solutions under a folder. */
#ifndef BENCH_ROSTER_FOLDER_H
#define BENCH_ROSTER_FOLDER_H

#include "session/contestant.h"

#include <pivot/error.h>

/* Paths are from the folder. */
typedef struct {
    string_list *solutions; /* in order of their paths; each is a file and those to link with it */
    size_t count;
    string_list notes;  /* about the files that were skipped and might have been solutions */
    omissions left_out; /* those of them that are neither hidden nor a solution's helpers */
} folder_contents;

/* What cannot be read counts as a solution, so that building it says why. Finding none is an error.
 * Messages call the folder `name`. It is to be freed even if this fails. */
bool folder_scan(folder_contents *found, const char *folder, const char *name, pivot_error *error);
void folder_contents_free(folder_contents *found);

/* The files of one solution, each with `folder` before it. */
string_list folder_files(const folder_contents *found, size_t number, const char *folder);

#endif
