/* The run's temporary folder. process/supervisor.h makes it and removes it. */
#ifndef BENCH_BASE_SCRATCH_H
#define BENCH_BASE_SCRATCH_H

#include "base/memory.h"

#include <pivot/error.h>

/* It first removes the scratch folders of this user's runs in which every process was killed. */
bool scratch_create(pivot_error *error);
void scratch_remove(void);

/* A new, empty folder inside the scratch folder, as an absolute path for the caller to free. */
char *scratch_folder(pivot_error *error);

/* For a local that holds such a folder: the folder goes too. */
#define AUTO_SCRATCH AUTO_BY(scratch_remove_local)
void scratch_remove_local(char **folder);

/* NULL before the supervisor is started. */
const char *scratch_path(void);

/* Whether the path, which has no links, is inside the scratch folder. */
bool scratch_contains(const char *path);

/* Each fails with the cause, and with how to choose another place. */
bool scratch_has_room(pivot_error *error);
bool scratch_can_execute(const char *file, pivot_error *error); /* any file in it */
bool scratch_fail(const char *cause, pivot_error *error);

#endif
