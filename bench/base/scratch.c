#include "base/scratch.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static char *scratch;

static char *new_folder(const char *parent, const char *prefix, pivot_error *error)
{
    AUTO_FREE char *pattern = text_format("%s/%sXXXXXX", parent, prefix);
    char *path = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (!path)
        pivot_fail(error, "cannot make a temporary folder in %s: %s; TMPDIR chooses the place",
                   parent, strerror(errno));
    return path;
}

char *scratch_folder(pivot_error *error)
{
    if (scratch)
        return new_folder(scratch, "", error);
    pivot_fail(error, "there is no scratch folder: the supervisor was not started");
    return NULL;
}

const char *scratch_path(void)
{
    return scratch;
}

bool scratch_contains(const char *path)
{
    return scratch && path_inside(path, scratch);
}

bool scratch_fail(const char *cause, pivot_error *error)
{
    const int length = scratch ? (int)(path_name(scratch) - scratch) : 0;
    return pivot_fail(error, "cannot use the temporary folder %.*s: %s; TMPDIR chooses the place",
                      length, scratch ? scratch : "", cause);
}

bool scratch_has_room(pivot_error *error)
{
    static const char block[16384];
    if (!scratch)
        return true;
    AUTO_FREE char *path = text_format("%s/roomXXXXXX", scratch);
    const int fd = mkostemp(path, O_CLOEXEC);
    const bool fine = fd >= 0 && write(fd, block, sizeof block) >= 0 && write(fd, block, 1) == 1;
    if (!fine)
        scratch_fail(strerror(errno), error);
    if (fd >= 0) {
        close(fd);
        unlink(path);
    }
    return fine;
}

bool scratch_can_execute(const char *file, pivot_error *error)
{
    const int fd = open(file, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return pivot_fail(error, "cannot read %s: %s", file, strerror(errno));
    void *code = mmap(NULL, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, fd, 0);
    close(fd);
    return code != MAP_FAILED ? munmap(code, 1) == 0
                              : scratch_fail("programs may not run there (noexec)", error);
}

/* A scratch folder holds a file that is locked for as long as either process lives. Its name has
 * the folder's inode number, so a copy of the folder, or another of the same name, has none. */
static char *lock_path(const char *folder)
{
    struct stat status;
    if (lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return NULL;
    return text_format("%s/pivot-lock-%llu", folder, (unsigned long long)status.st_ino);
}

/* The file gets its name only once it is locked. The descriptor stays open until the end. */
static void lock_scratch(void)
{
    AUTO_FREE char *first = text_format("%s/lock", scratch);
    AUTO_FREE char *path = lock_path(scratch);
    const int fd = open(first, O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (path && fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0)
        rename(first, path);
}

static void remove_abandoned_scratch(const char *place)
{
    DIR *entries = opendir(place);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (strncmp(entry->d_name, "pivot-", 6) != 0 || strlen(entry->d_name) != 12)
            continue;
        AUTO_FREE char *folder = text_format("%s/%s", place, entry->d_name);
        AUTO_FREE char *path = lock_path(folder);
        const int fd = path ? open(path, O_RDWR | O_NOFOLLOW | O_CLOEXEC) : -1;
        if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0)
            folder_remove(folder);
        if (fd >= 0)
            close(fd);
    }
    closedir(entries);
}

bool scratch_create(pivot_error *error)
{
    const char *place = getenv("TMPDIR");
    place = place && *place ? place : "/tmp";
    remove_abandoned_scratch(place);
    if ((scratch = new_folder(place, "pivot-", error)))
        lock_scratch();
    return scratch != NULL;
}

void scratch_remove(void)
{
    folder_remove(scratch);
    free(STEAL(scratch));
}

void scratch_remove_local(char **folder)
{
    if (*folder)
        folder_remove(*folder);
    free(*folder);
}
