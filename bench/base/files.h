/* Reading and writing files. */
#ifndef BENCH_BASE_FILES_H
#define BENCH_BASE_FILES_H

#include <pivot/error.h>

#include <stdint.h>
#include <stdio.h>

/* A file that appears whole or not at all: until it is committed, whatever was at its path stays,
 * even if the program is killed. A device or a pipe is written directly. */
typedef struct {
    FILE *stream;
    char *name;      /* as the caller gave it */
    char *path;      /* with links followed; NULL when writing directly */
    char *temporary; /* only on file systems that have no unnamed files */
} safe_file;

bool safe_file_open(safe_file *file, const char *path, pivot_error *error);

/* Either of these ends the file. Committing fails if any write to the stream failed. */
bool safe_file_commit(safe_file *file, pivot_error *error);
void safe_file_abandon(safe_file *file);

/* Whether committing a file at this path would replace one that is not empty. */
bool safe_file_replaces_data(const char *path);

/* Writes a whole file through safe_file. */
bool file_write(const char *path, const void *bytes, size_t size, pivot_error *error);

/* The whole file with a NUL after it, for the caller to free. `size` may be NULL. */
char *file_read(const char *path, size_t *size, pivot_error *error);

/* The same for a file that a user named: a device, a pipe or a larger file is refused unread. */
char *file_read_limited(const char *path, size_t most_mib, size_t *size, pivot_error *error);
bool file_is_within_limit(const char *path, size_t most_mib, pivot_error *error);

/* Whether the file's first thousand bytes match a pattern of fnmatch, which should end in `*`. */
bool file_starts_like(const char *path, const char *pattern);

/* Adds the content to a hash (base/hash.h); for a very large file, its stamp. */
uint64_t file_hash(uint64_t hash, const char *path);

/* A number that changes when the file is written or replaced; 0 if it is no regular file. */
uint64_t file_stamp(const char *path);

/* For a file that a run keeps using and cannot copy: if it changed, the run would mix two programs.
 * A path that is no regular file is ignored. Any thread may call these two. */
void watch_file(const char *path);

/* Fails, naming the file, if one was changed, replaced or deleted. */
bool watched_files_unchanged(pivot_error *error);

#endif
