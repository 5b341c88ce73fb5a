#include "base/file_set.h"

#include "base/memory.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *file_set_add(file_set *files, const char *name)
{
    const size_t i = files->names.count;
    string_list_add(&files->names, name);
    string_list_take(&files->contents, NULL);
    files->sizes = grow(files->sizes, i, sizeof *files->sizes);
    return text_stream(&files->contents.items[i], &files->sizes[i]);
}

void file_set_close(FILE *stream)
{
    const bool complete = !ferror(stream);
    if (fclose(stream) != 0 || !complete)
        needed(NULL); /* only a lack of memory makes it fail */
}

void file_set_free(file_set *files)
{
    string_list_free(&files->names);
    string_list_free(&files->contents);
    free(files->sizes);
}

bool file_set_can_write(const char *folder, pivot_error *error)
{
    AUTO_FREE char *copy = text_copy(folder);
    char *nearest = copy;
    struct stat found;
    int missing;
    while ((missing = stat(nearest, &found)) != 0 && errno == ENOENT && strcmp(nearest, ".") != 0)
        nearest = dirname(nearest);
    if (!missing && !S_ISDIR(found.st_mode))
        errno = ENOTDIR;
    return (!missing && S_ISDIR(found.st_mode) && access(nearest, W_OK | X_OK) == 0) ||
           pivot_fail(error, "cannot write in %s: %s; --out names another folder", folder,
                      strerror(errno));
}

bool file_set_find_listed(const char *folder, const string_list *listed, const char *set_name,
                          const string_list *new_names, string_list *old, pivot_error *error)
{
    AUTO(string_list) names = {0};
    string_list_extend(&names, new_names);
    string_list_extend(&names, listed);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = text_format("%s/%s", folder, names.items[i]);
        struct stat found;
        const bool exists = lstat(path, &found) == 0;
        if (exists && S_ISREG(found.st_mode) &&
            (found.st_size == 0 || string_list_has(listed, names.items[i])))
            string_list_add(old, names.items[i]);
        else if (exists && i < new_names->count)
            return pivot_fail(error,
                              "%s is not part of %s, and this would overwrite it: move it, or name "
                              "another folder with --out",
                              path, set_name);
    }
    return true;
}

/* Here and below, `staging` and `folder` are open folders, and errno has the cause of a failure. */
static bool stage(const file_set *files, size_t i, int staging, int folder)
{
    const char *name = files->names.items[i];
    struct stat old;
    const bool exists = fstatat(folder, name, &old, 0) == 0;
    if (exists && faccessat(folder, name, W_OK, 0) != 0)
        return false;
    const int fd = openat(staging, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return false;
    if (exists)
        fchmod(fd, old.st_mode & 0777);
    FILE *out = needed(fdopen(fd, "w"));
    const size_t written = fwrite(needed(files->contents.items[i]), 1, files->sizes[i], out);
    return fclose(out) == 0 && written == files->sizes[i];
}

/* The old files go, then the new manifest replaces the old one, and then the new files move in.
 * Returns the name of the file that failed, or NULL. */
static const char *replace(const file_set *files, const string_list *old, int staging, int folder)
{
    char *const *names = files->names.items;
    const size_t count = files->names.count;
    for (size_t i = 0; i < count; i++)
        if (!stage(files, i, staging, folder))
            return names[i];
    for (size_t i = 0; i < old->count; i++)
        if (strcmp(old->items[i], names[count - 1]) != 0 &&
            unlinkat(folder, old->items[i], 0) != 0 && errno != ENOENT)
            return old->items[i];
    for (size_t i = count; i-- > 0;)
        if (renameat(staging, names[i], folder, names[i]) != 0)
            return names[i];
    return NULL;
}

bool file_set_write(const file_set *files, const char *folder, old_file_finder *find_old,
                    pivot_error *error)
{
    if (!folder_make(folder, error))
        return false;
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return pivot_fail(error, "cannot read %s: %s", folder, strerror(errno));
    /* Writers that take turns share one name, so each removes what a killed one left behind. */
    AUTO_FREE char *path =
        text_format("%s/.pivot-%d.part", folder, flock(fd, LOCK_EX) == 0 ? 0 : getpid());
    AUTO(string_list) old = {0};
    bool fine = find_old(folder, &files->names, &old, error);
    if (fine) {
        sigset_t all, before;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before);
        folder_remove(path);
        const int staging = mkdir(path, 0700) == 0 ? open(path, O_DIRECTORY | O_CLOEXEC) : -1;
        const char *failed = staging < 0 ? "" : replace(files, &old, staging, fd);
        fine =
            !failed || pivot_fail(error, "cannot write %s/%s: %s", folder, failed, strerror(errno));
        if (staging >= 0)
            close(staging);
        folder_remove(path);
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    }
    close(fd);
    return fine;
}
