#include "toolchains/cache.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ENTRIES = 256, LARGEST_ENTRY = 16 << 20, NAME_LENGTH = 16 };

/* NULL if the user has no home. */
static char *cache_folder(void)
{
    const char *chosen = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (chosen && *chosen == '/')
        return text_format("%s/pivot", chosen);
    return home && *home ? text_format("%s/.cache/pivot", home) : NULL;
}

static char *entry_path(const char *folder, uint64_t key)
{
    return text_format("%s/%016" PRIx64, folder, key);
}

/* An entry ends with the hash of the rest, so that a damaged entry is never used. */
bool cache_fetch(uint64_t key, const char *path)
{
    AUTO_FREE char *folder = cache_folder();
    AUTO_FREE char *entry = folder ? entry_path(folder, key) : NULL;
    size_t size;
    AUTO_FREE char *bytes = entry ? file_read(entry, &size, NULL) : NULL;
    bool fetched = false;
    if (bytes && size > sizeof(uint64_t)) {
        size -= sizeof(uint64_t);
        const uint64_t checksum = hash_bytes(HASH_START, bytes, size);
        fetched = !memcmp(bytes + size, &checksum, sizeof checksum) &&
                  file_write(path, bytes, size, NULL);
        utimensat(AT_FDCWD, entry, NULL, 0);
    }
    return fetched;
}

static void drop_oldest_if_full(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    char oldest[NAME_MAX + 1] = "";
    time_t oldest_use = 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const char *name = entry->d_name;
        struct stat status;
        if (strlen(name) < NAME_LENGTH || name[strspn(name, "0123456789abcdef")] ||
            fstatat(dirfd(entries), name, &status, 0) != 0)
            continue;
        if (count++ == 0 || status.st_mtime < oldest_use) {
            snprintf(oldest, sizeof oldest, "%s", name);
            oldest_use = status.st_mtime;
        }
    }
    if (count >= MOST_ENTRIES)
        unlinkat(dirfd(entries), oldest, 0);
    closedir(entries);
}

void cache_store(uint64_t key, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size > LARGEST_ENTRY)
        return; /* a large array with an initialiser is written out in full */
    AUTO_FREE char *folder = cache_folder();
    size_t size;
    AUTO_FREE char *bytes =
        folder && folder_make(folder, NULL) ? file_read(path, &size, NULL) : NULL;
    if (bytes) {
        drop_oldest_if_full(folder);
        AUTO_FREE char *entry = entry_path(folder, key);
        const uint64_t checksum = hash_bytes(HASH_START, bytes, size);
        safe_file file;
        if (safe_file_open(&file, entry, NULL)) {
            fwrite(bytes, 1, size, file.stream);
            fwrite(&checksum, 1, sizeof checksum, file.stream);
            safe_file_commit(&file, NULL);
        }
    }
}
