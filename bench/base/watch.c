#include "base/watch.h"

#include "base/files.h"
#include "base/memory.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static string_list paths;
static uint64_t *stamps;

void watch_file(const char *path)
{
    const uint64_t stamp = file_stamp(path);
    pthread_mutex_lock(&lock);
    if (stamp && !string_list_has(&paths, path)) {
        stamps = grow(stamps, paths.count, sizeof *stamps);
        stamps[paths.count] = stamp;
        string_list_add(&paths, path);
    }
    pthread_mutex_unlock(&lock);
}

bool watched_files_unchanged(pivot_error *error)
{
    pthread_mutex_lock(&lock);
    bool fine = true;
    for (size_t i = 0; fine && i < paths.count; i++)
        if (file_stamp(paths.items[i]) != stamps[i])
            fine = pivot_fail(error,
                              "%s changed during the run, so the results would mix two programs. "
                              "Run the command again",
                              paths.items[i]);
    pthread_mutex_unlock(&lock);
    return fine;
}
