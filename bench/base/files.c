#include "base/files.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *temporary_beside(const char *path)
{
    static atomic_uint serial;
    AUTO_FREE char *folder = path_folder(path);
    return text_format("%s.pivot-%d-%u.part", folder, (int)getpid(), serial++);
}

static int open_temporary(safe_file *file)
{
    AUTO_FREE char *folder = path_folder(file->path);
    int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (fd < 0) {
        char *name = temporary_beside(file->path);
        fd = open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
        if (fd < 0)
            free(name);
        else
            file->temporary = name;
    }
    return fd;
}

/* A name such as /dev/stdout stands for an open file, which renaming would not change. */
static bool names_a_descriptor(const char *path)
{
    return strncmp(path, "/dev/std", 8) == 0 || strncmp(path, "/dev/fd/", 8) == 0 ||
           strncmp(path, "/proc/self/fd/", 14) == 0;
}

/* Where a write to the path would go, even if nothing is there yet. NULL for a loop of links. */
static char *follow_links(const char *path)
{
    char *at = text_copy(path), target[PATH_MAX];
    for (int hops = 0; hops < 40; hops++) {
        const ssize_t length = readlink(at, target, sizeof target);
        if (length <= 0)
            return at;
        AUTO_FREE char *folder = path_folder(at);
        free(at);
        at = text_format("%s%.*s", *target == '/' ? "" : folder, (int)length, target);
    }
    free(at);
    errno = ELOOP;
    return NULL;
}

static bool fail_to_write(safe_file *file, pivot_error *error)
{
    const char *cause = strerror(errno ? errno : EIO);
    if (scratch_contains(file->name))
        scratch_fail(cause, error);
    else
        pivot_fail(error, "cannot write %s: %s", file->name, cause);
    safe_file_abandon(file);
    return false;
}

bool safe_file_open(safe_file *file, const char *path, pivot_error *error)
{
    *file = (safe_file){.name = text_copy(path)};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    int fd = -1;
    if (!*path || names_a_descriptor(path) || (exists && !S_ISREG(old.st_mode))) {
        fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    } else if (!exists || access(path, W_OK) == 0) {
        file->path = follow_links(path);
        fd = file->path ? open_temporary(file) : -1;
        if (fd >= 0 && exists)
            fchmod(fd, old.st_mode & 0777);
    }
    if (fd >= 0 && !(file->stream = fdopen(fd, "w")))
        close(fd);
    return file->stream || fail_to_write(file, error);
}

bool safe_file_replaces_data(const char *path)
{
    struct stat old;
    return !names_a_descriptor(path) && stat(path, &old) == 0 && S_ISREG(old.st_mode) &&
           old.st_size > 0;
}

/* An unnamed file cannot be linked over another, so it gets a name of its own first. */
static bool give_a_name(safe_file *file)
{
    char link[64];
    snprintf(link, sizeof link, "/proc/self/fd/%d", fileno(file->stream));
    char *name = temporary_beside(file->path);
    if (linkat(AT_FDCWD, link, AT_FDCWD, name, AT_SYMLINK_FOLLOW) != 0) {
        free(name);
        return false;
    }
    file->temporary = name;
    return true;
}

bool safe_file_commit(safe_file *file, pivot_error *error)
{
    if (fflush(file->stream) != 0 || ferror(file->stream))
        return fail_to_write(file, error);
    if (file->path && !file->temporary && !give_a_name(file))
        return fail_to_write(file, error);
    const bool closed = fclose(file->stream) == 0;
    file->stream = NULL;
    if (!closed || (file->path && rename(file->temporary, file->path) != 0))
        return fail_to_write(file, error);
    free(file->temporary);
    file->temporary = NULL;
    safe_file_abandon(file);
    return true;
}

void safe_file_abandon(safe_file *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->temporary)
        unlink(file->temporary);
    free(file->name);
    free(file->path);
    free(file->temporary);
    *file = (safe_file){0};
}

bool file_write(const char *path, const void *bytes, size_t size, pivot_error *error)
{
    safe_file file;
    if (!safe_file_open(&file, path, error))
        return false;
    fwrite(bytes, 1, size, file.stream);
    return safe_file_commit(&file, error);
}

char *file_read(const char *path, size_t *size, pivot_error *error)
{
    FILE *in = fopen(path, "re");
    if (!in) {
        pivot_fail(error, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    char *text, block[16384];
    size_t length;
    FILE *out = text_stream(&text, &length);
    for (size_t got; !ferror(out) && (got = fread(block, 1, sizeof block, in)) > 0;)
        fwrite(block, 1, got, out);
    const bool complete = !ferror(in) && !ferror(out);
    if (!complete)
        pivot_fail(error, "cannot read %s: %s", path, strerror(errno));
    fclose(in);
    fclose(out);
    if (size)
        *size = length;
    if (complete)
        return text;
    free(text);
    return NULL;
}

bool file_is_within_limit(const char *path, size_t most_mib, pivot_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return pivot_fail(error, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return pivot_fail(error, "cannot read %s: it is a %s, not a file", path,
                          S_ISDIR(status.st_mode) ? "folder" : "device or a pipe");
    return (size_t)status.st_size <= most_mib << 20 ||
           pivot_fail(error, "cannot read %s: it is larger than the limit of %zu MiB", path,
                      most_mib);
}

char *file_read_limited(const char *path, size_t most_mib, size_t *size, pivot_error *error)
{
    return file_is_within_limit(path, most_mib, error) ? file_read(path, size, error) : NULL;
}

bool file_starts_like(const char *path, const char *pattern)
{
    char start[1024] = "";
    FILE *in = file_stamp(path) ? fopen(path, "re") : NULL;
    if (!in)
        return false;
    start[fread(start, 1, sizeof start - 1, in)] = '\0';
    fclose(in);
    return fnmatch(pattern, start, 0) == 0;
}

uint64_t file_hash(uint64_t hash, const char *path)
{
    size_t size = 0;
    AUTO_FREE char *bytes = file_read_limited(path, 16, &size, NULL);
    const uint64_t last = bytes ? size : file_stamp(path);
    hash = hash_bytes(hash_bytes(hash, bytes, bytes ? size : 0), &last, sizeof last);
    return hash;
}

uint64_t file_stamp(const char *path)
{
    struct stat s;
    if (stat(path, &s) != 0 || !S_ISREG(s.st_mode))
        return 0;
    char text[96];
    snprintf(text, sizeof text, "%llu %lld %lld %ld", (unsigned long long)s.st_ino,
             (long long)s.st_size, (long long)s.st_mtim.tv_sec, s.st_mtim.tv_nsec);
    return hash_text(HASH_START, text);
}

static pthread_mutex_t watch_lock = PTHREAD_MUTEX_INITIALIZER;
static string_list watched;
static uint64_t *stamps;

void watch_file(const char *path)
{
    const uint64_t stamp = file_stamp(path);
    pthread_mutex_lock(&watch_lock);
    if (stamp && !string_list_has(&watched, path)) {
        stamps = grow(stamps, watched.count, sizeof *stamps);
        stamps[watched.count] = stamp;
        string_list_add(&watched, path);
    }
    pthread_mutex_unlock(&watch_lock);
}

bool watched_files_unchanged(pivot_error *error)
{
    pthread_mutex_lock(&watch_lock);
    bool fine = true;
    for (size_t i = 0; fine && i < watched.count; i++)
        if (file_stamp(watched.items[i]) != stamps[i])
            fine = pivot_fail(error,
                              "%s changed during the run, so the results would mix two programs. "
                              "Run the command again",
                              watched.items[i]);
    pthread_mutex_unlock(&watch_lock);
    return fine;
}
