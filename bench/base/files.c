#include "base/files.h"

#include "base/hash.h"
#include "base/memory.h"
#include "process/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_inside(const char *path, const char *folder)
{
    const size_t length = strcmp(folder, "/") ? strlen(folder) : 0;
    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/'))
        return NULL;
    return path + length + (path[length] == '/');
}

bool path_has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(path_name(path), '.');
    char *wanted = text_format(" %s ", dot ? dot : "?");
    const bool found = strstr(extensions, wanted) != NULL;
    free(wanted);
    return found;
}

char *path_absolute(const char *path)
{
    char *here = *path == '/' ? NULL : get_current_dir_name();
    char *result = here ? text_format("%s/%s", here, path) : text_copy(path);
    free(here);
    return result;
}

/* With its closing slash, so that a name can follow. */
static char *folder_of(const char *path)
{
    const int length = (int)(path_name(path) - path);
    return length ? text_format("%.*s", length, path) : text_copy("./");
}

static char *temporary_beside(const char *path)
{
    static atomic_uint serial;
    char *folder = folder_of(path);
    char *name = text_format("%s.pivot-%d-%u.part", folder, (int)getpid(), serial++);
    free(folder);
    return name;
}

static int open_temporary(safe_file *file)
{
    char *folder = folder_of(file->path);
    int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    free(folder);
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
        char *folder = folder_of(at);
        free(at);
        at = text_format("%s%.*s", *target == '/' ? "" : folder, (int)length, target);
        free(folder);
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
    char *bytes = file_read_limited(path, 16, &size, NULL);
    const uint64_t last = bytes ? size : file_stamp(path);
    hash = hash_bytes(hash_bytes(hash, bytes, bytes ? size : 0), &last, sizeof last);
    free(bytes);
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

bool folder_make(const char *path, pivot_error *error)
{
    char *partial = text_format("%s/", path);
    int failure = *path ? 0 : ENOENT;
    for (char *slash = partial; !failure && (slash = strchr(slash + 1, '/'));) {
        struct stat found;
        *slash = '\0';
        if (mkdir(partial, 0777) != 0) {
            const int reason = errno;
            failure = stat(partial, &found) != 0 ? reason : S_ISDIR(found.st_mode) ? 0 : ENOTDIR;
        }
        *slash = '/';
    }
    free(partial);
    return !failure || pivot_fail(error, "cannot make the folder %s: %s", path, strerror(failure));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)place;
    if (kind == FTW_DNR && chmod(path, 0700) == 0) /* a contestant may have locked it */
        folder_remove(path);
    else
        remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_entry, 32, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

char *path_of_program(const char *name, pivot_error *error)
{
    static const char *const places[] = {"", "../libexec/pivot/", "../../bin/", "../"};
    char *self = realpath("/proc/self/exe", NULL);
    char *folder = folder_of(self ? self : "");
    char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(places) && !found; i++) {
        char *path = text_format("%s%s%s", folder, places[i], name);
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
            found = realpath(path, NULL);
        free(path);
    }
    if (!found)
        pivot_fail(error, "%s is missing from %s: build or install pivotbench again", name, folder);
    free(folder);
    free(self);
    return found;
}
