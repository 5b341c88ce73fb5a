#include "support/watch.h"

#include "support/files.h"
#include "support/memory.h"

static string_list paths;
static uint64_t *stamps;

void watch_file(const char *path)
{
    const uint64_t stamp = file_stamp(path);
    if (!stamp || string_list_has(&paths, path))
        return;
    stamps = grow(stamps, paths.count, sizeof *stamps);
    stamps[paths.count] = stamp;
    string_list_add(&paths, path);
}

bool watched_files_unchanged(pivot_error *error)
{
    for (size_t i = 0; i < paths.count; i++)
        if (file_stamp(paths.items[i]) != stamps[i])
            return pivot_fail(error,
                              "%s changed during the run, so the results would mix two programs. "
                              "Run the command again",
                              paths.items[i]);
    return true;
}
