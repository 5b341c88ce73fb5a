#include "contestants/cache.h"

#include "support/files.h"
#include "support/process.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ENTRIES = 256, LARGEST_ENTRY = 16 << 20, NAME_LENGTH = 32 };

cache_key cache_key_new(void)
{
    return (cache_key)UINT64_C(0x6c62272e07bb0142) << 64 | UINT64_C(0x62b821756295c58d);
}

static void mix(cache_key *key, const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *key = (*key ^ bytes[i]) * ((cache_key)1 << 88 | 0x13b);
}

void cache_key_add(cache_key *key, const void *bytes, size_t size)
{
    mix(key, (const unsigned char *)&size, sizeof size);
    mix(key, bytes, size);
}

void cache_key_add_text(cache_key *key, const char *text)
{
    cache_key_add(key, text, strlen(text));
}

void cache_key_add_program(cache_key *key, const char *program)
{
    char *path = process_find(program);
    struct stat status;
    if (path && stat(path, &status) == 0) {
        const int64_t identity[] = {(int64_t)status.st_ino, status.st_size, status.st_mtime};
        cache_key_add(key, identity, sizeof identity);
    }
    free(path);
}

/* NULL if the user has no home. */
static char *cache_folder(void)
{
    const char *chosen = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (chosen && *chosen == '/')
        return text_format("%s/pivot", chosen);
    return home && *home ? text_format("%s/.cache/pivot", home) : NULL;
}

static char *entry_path(const char *folder, cache_key key)
{
    return text_format("%s/%016" PRIx64 "%016" PRIx64, folder, (uint64_t)(key >> 64),
                       (uint64_t)key);
}

/* An entry ends with the hash of the rest, so that a damaged one is never blamed on its source. */
static cache_key seal_of(const char *bytes, size_t size)
{
    cache_key seal = cache_key_new();
    cache_key_add(&seal, bytes, size);
    return seal;
}

bool cache_fetch(cache_key key, const char *path)
{
    char *folder = cache_folder();
    char *entry = folder ? entry_path(folder, key) : NULL;
    size_t size;
    char *bytes = entry ? file_read(entry, &size, NULL) : NULL;
    bool fetched = false;
    if (bytes && size > sizeof(cache_key)) {
        size -= sizeof(cache_key);
        const cache_key seal = seal_of(bytes, size);
        fetched = !memcmp(bytes + size, &seal, sizeof seal) && file_write(path, bytes, size, NULL);
        utimensat(AT_FDCWD, entry, NULL, 0);
    }
    free(bytes);
    free(entry);
    free(folder);
    return fetched;
}

/* One entry goes for each that comes. */
static void drop_oldest_if_full(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    char oldest[NAME_LENGTH + 1] = "";
    time_t oldest_use = 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const char *name = entry->d_name;
        struct stat status;
        if (strspn(name, "0123456789abcdef") != NAME_LENGTH || name[NAME_LENGTH] ||
            fstatat(dirfd(entries), name, &status, 0) != 0)
            continue;
        if (count++ == 0 || status.st_mtime < oldest_use) {
            memcpy(oldest, name, sizeof oldest);
            oldest_use = status.st_mtime;
        }
    }
    if (count >= MOST_ENTRIES)
        unlinkat(dirfd(entries), oldest, 0);
    closedir(entries);
}

void cache_store(cache_key key, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size > LARGEST_ENTRY)
        return; /* a large array with an initialiser is written out in full */
    char *folder = cache_folder();
    size_t size;
    char *bytes = folder && folder_make(folder, NULL) ? file_read(path, &size, NULL) : NULL;
    if (bytes) {
        drop_oldest_if_full(folder);
        char *entry = entry_path(folder, key);
        const cache_key seal = seal_of(bytes, size);
        safe_file file;
        if (safe_file_open(&file, entry, NULL)) {
            fwrite(bytes, 1, size, file.stream);
            fwrite(&seal, 1, sizeof seal, file.stream);
            safe_file_commit(&file, NULL);
        }
        free(entry);
    }
    free(bytes);
    free(folder);
}
