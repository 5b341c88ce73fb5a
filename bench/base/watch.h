/* Files that a run keeps using and cannot copy. If one changed, the run would mix two programs. */
#ifndef BENCH_BASE_WATCH_H
#define BENCH_BASE_WATCH_H

#include <pivot/error.h>

/* Ignores a path that is not a regular file. Any thread may call either function. */
void watch_file(const char *path);

/* Fails, naming the file, if one was changed, replaced or deleted. */
bool watched_files_unchanged(pivot_error *error);

#endif
