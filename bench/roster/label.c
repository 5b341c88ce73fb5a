#include "roster/label.h"

#include "base/path.h"
#include "base/shareable.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static size_t depth_of(const char *path)
{
    size_t slashes = 0;
    for (; *path; path++)
        slashes += *path == '/';
    return slashes;
}

static bool same_folder(const char *a, const char *b)
{
    const size_t length = (size_t)(path_name(a) - a);
    return length == (size_t)(path_name(b) - b) && strncmp(a, b, length) == 0;
}

static bool same_stem(const char *a, const char *b)
{
    const size_t length = strcspn(path_name(a), ".");
    return length == strcspn(path_name(b), ".") && !strncasecmp(path_name(a), path_name(b), length);
}

/* Such as priya/solution.js and tom/bfs.py: each author has a folder, and they are side by side. */
static bool in_parallel_folders(const char *a, const char *b)
{
    return depth_of(a) == depth_of(b) && !same_folder(a, b) && (*a == '/') == (*b == '/') &&
           *path_tail(a, 2) != '.' && *path_tail(b, 2) != '.';
}

/* Absolute paths are often of unrelated folders, so there two files must also be named alike. */
static bool folders_name_authors(const string_list *paths)
{
    for (char **a = paths->items; a && *a; a++)
        for (char **b = a + 1; *b; b++)
            if (in_parallel_folders(*a, *b) && (**a != '/' || same_stem(*a, *b)))
                return true;
    return false;
}

static const char *shortest_tail(const char *path, const string_list *paths, bool by_author)
{
    for (int parts = 1; path_tail(path, parts) != path; parts++) {
        const char *tail = path_tail(path, parts);
        bool shared = false;
        for (char **other = paths->items; other && *other; other++)
            shared |= by_author && in_parallel_folders(path, *other)
                          ? same_folder(tail, path_tail(*other, parts))
                          : strcmp(*other, path) != 0 && !strcmp(tail, path_tail(*other, parts));
        if (!shared)
            return tail;
    }
    return path;
}

char *label_of_form(const form *f, const form *all, size_t count)
{
    if (f->label)
        return text_format(f->kind == FORM_FOLDER ? "%s/" : "%s", f->label);
    if (f->kind != FORM_FILES && f->kind != FORM_FOLDER)
        return text_copy(f->names.items[0]);
    string_list paths = {0}, tails = {0};
    for (const form *other = all; other < all + count; other++)
        for (size_t i = 0; other->kind == f->kind && !other->label && i < other->names.count; i++)
            string_list_take(&paths, path_without_last_slashes(other->names.items[i]));
    const bool by_author = f->kind == FORM_FILES && folders_name_authors(&paths);
    for (size_t i = 0; i < f->names.count; i++) {
        char *path = path_without_last_slashes(f->names.items[i]);
        string_list_take(&tails, shareable_tail(path, shortest_tail(path, &paths, by_author)));
        free(path);
    }
    char *label = f->kind == FORM_FILES ? form_word(&tails, NULL)
                  : paths.count > 1     ? text_format("%s/", tails.items[0])
                                        : text_copy("");
    string_list_free(&tails);
    string_list_free(&paths);
    return label;
}

void label_make_unique(char **name, string_list *taken)
{
    char *unique = text_copy(*name);
    for (int number = 2; string_list_has(taken, unique); number++) {
        free(unique);
        unique = text_format("%s#%d", *name, number);
    }
    free(*name);
    string_list_add(taken, *name = unique);
}
