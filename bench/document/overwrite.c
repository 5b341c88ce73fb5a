#include "document/overwrite.h"

#include "base/files.h"

#include <sys/stat.h>

bool overwrite_check(const char *path, const output_kind *kind, const char *option,
                     pivot_error *error)
{
    return !path || !safe_file_replaces_data(path) || kind->recognises(path) ||
           pivot_fail(error,
                      "%s would overwrite %s, which is not %s. %s names where to write, as in "
                      "`%s %s`. If you do mean that file, delete it first",
                      option, path, kind->name, option, option, kind->example);
}

bool overwrite_check_folder(const char *path, const char *option, pivot_error *error)
{
    struct stat found;
    return !path || stat(path, &found) != 0 || S_ISDIR(found.st_mode) ||
           pivot_fail(error,
                      "%s would overwrite %s, which is a file. %s names a folder to write in",
                      option, path, option);
}
