#include "base/path.h"

#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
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
    return dot && text_is_among(dot, extensions);
}

char *path_absolute(const char *path)
{
    AUTO_FREE char *here = *path == '/' ? NULL : get_current_dir_name();
    return here ? text_format("%s/%s", here, path) : text_copy(path);
}

char *path_folder(const char *path)
{
    const int length = (int)(path_name(path) - path);
    return length ? text_format("%.*s", length, path) : text_copy("./");
}

char *path_under(const char *folder, const char *path)
{
    const bool has_slash = !*folder || folder[strlen(folder) - 1] == '/';
    return text_format(has_slash ? "%s%s" : "%s/%s", folder, path);
}

const char *path_tail(const char *path, int parts)
{
    const char *at = path + strlen(path);
    while (at > path && (at[-1] != '/' || --parts > 0))
        at--;
    return at;
}

char *path_without_last_slashes(const char *path)
{
    int length = (int)strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return text_format("%.*s", length, path);
}

char *path_portable(const char *path)
{
    if (*path != '/')
        return text_copy(path);
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *whole = path_without_last_slashes(path);
    const char *inside = here ? path_inside(whole, here) : NULL;
    const char *shorter = inside ? inside : path_name(whole);
    return text_copy(*shorter ? shorter : ".");
}

bool folder_has(const char *folder, const char *name)
{
    AUTO_FREE char *path = text_format("%s/%s", folder, name);
    struct stat status;
    return lstat(path, &status) == 0;
}

bool folder_make(const char *path, pivot_error *error)
{
    AUTO_FREE char *partial = text_format("%s/", path);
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
    AUTO_FREE char *self = realpath("/proc/self/exe", NULL);
    AUTO_FREE char *folder = path_folder(self ? self : "");
    char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(places) && !found; i++) {
        AUTO_FREE char *path = text_format("%s%s%s", folder, places[i], name);
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
            found = realpath(path, NULL);
    }
    if (!found)
        pivot_fail(error, "%s is missing from %s: build or install pivotbench again", name, folder);
    return found;
}

string_list folder_names(const char *folder)
{
    string_list names = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return names;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            string_list_add(&names, entry->d_name);
    closedir(entries);
    return names;
}
