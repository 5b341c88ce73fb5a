#include "roster/form.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/shareable.h"
#include "toolchains/source.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* A + ends a name only after a file, since it may also be part of one, as in c++/main.cpp. */
static string_list split_names(const char *text)
{
    string_list names = {0};
    for (const char *plus = text; !exists(text) && (plus = strchr(plus, '+')); plus++) {
        AUTO_FREE char *name = text_format("%.*s", (int)(plus - text), text);
        if (file_stamp(name) || (source_name_is_known(name) && !is_folder(name))) {
            string_list_add(&names, name);
            text = plus + 1;
        }
    }
    string_list_add(&names, text);
    return names;
}

/* How likely it is that the user meant a reading. */
typedef enum { UNLIKELY, WELL_NAMED, EXISTS } likelihood;

static likelihood read_names(form *f, const char *text)
{
    if (strncmp(text, "cmd:", 4) == 0 || pivot_solver_find(text)) {
        f->kind = pivot_solver_find(text) ? FORM_BUILT_IN : FORM_COMMAND;
        string_list_add(&f->names, text);
        return EXISTS;
    }
    f->names = split_names(text);
    f->kind = is_folder(text)                       ? FORM_FOLDER
              : exists(text) || strpbrk(text, "./") ? FORM_FILES
                                                    : FORM_BUILT_IN;
    likelihood least = EXISTS;
    for (char **name = f->names.items; *name; name++)
        if (!exists(*name) && least > UNLIKELY)
            least = f->kind == FORM_BUILT_IN || source_name_is_known(*name) ? WELL_NAMED : UNLIKELY;
    return least;
}

/* Keeps the likelier of two readings in `f`, and frees the other. */
static void prefer(form *f, likelihood *best, form *other, likelihood its, bool wins_ties)
{
    const bool better = its > *best || (wins_ties && its == *best);
    form_free(better ? f : other);
    if (better) {
        *f = *other;
        *best = its;
    }
}

/* Both a path and a revision may hold an @. */
static likelihood read_revision(form *f, const char *text)
{
    likelihood best = read_names(f, text);
    for (const char *at = text; best < EXISTS && (at = strchr(at, '@')); at++) {
        form other = {.revision = text_copy(at + 1)};
        AUTO_FREE char *names = text_format("%.*s", (int)(at - text), text);
        const likelihood its = read_names(&other, names);
        /* A missing me@work.c is a file, and not the solver `me` in a revision. */
        const bool wins_ties =
            !f->revision && (other.kind == FORM_FILES || f->kind == FORM_BUILT_IN);
        prefer(f, &best, &other, its, wins_ties);
    }
    return best;
}

static bool split_range(form *f, const char *word, pivot_error *error)
{
    char *dots = strstr(f->revision, "..");
    if (!*f->revision || dots == f->revision)
        return pivot_fail(error, "%s: a git revision must follow the @, as in my.c@v1", word);
    if (!dots)
        return true;
    if (dots[2] == '.')
        return pivot_fail(error, "%s: a range has two dots, as in my.c@v1..HEAD", word);
    f->last = text_copy(dots[2] ? dots + 2 : "HEAD");
    *dots = '\0';
    return f->kind != FORM_FOLDER ||
           pivot_fail(error, "%s: a range is the history of one solver, so name its file", word);
}

bool form_parse(form *f, const char *word, pivot_error *error)
{
    *f = (form){0};
    likelihood best = read_revision(f, word);
    for (const char *equals = word; best < EXISTS && (equals = strchr(equals, '=')); equals++) {
        form other = {0};
        const likelihood its = read_revision(&other, equals + 1);
        other.label = text_format("%.*s", (int)(equals - word), word);
        prefer(f, &best, &other, its, !f->label);
    }
    if (f->label && !*f->label)
        return pivot_fail(error, "%s: a label must come before the =, as in old=my.c", word);
    if (*word && string_list_has(&f->names, ""))
        return pivot_fail(error, "%s: the name of a file or a solver is missing", word);
    return !f->revision || split_range(f, word, error);
}

void form_free(form *f)
{
    free(f->label);
    string_list_free(&f->names);
    free(f->revision);
    free(f->last);
}

char *form_without_absolute_paths(const char *word)
{
    AUTO(form) f = {0};
    if (!form_parse(&f, word, NULL))
        return text_copy(word);
    AUTO(string_list) names = {0};
    for (char **name = f.names.items; *name; name++)
        string_list_take(&names, path_portable(*name));
    AUTO_FREE char *joined = string_list_join(&names, "+");
    char *result = text_format("%s%s%s", f.label ? f.label : "", f.label ? "=" : "", joined);
    text_append(&result, "@", f.revision);
    text_append(&result, "..", f.last);
    return result;
}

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
    AUTO(string_list) paths = {0};
    AUTO(string_list) tails = {0};
    for (const form *other = all; other < all + count; other++)
        for (size_t i = 0; other->kind == f->kind && !other->label && i < other->names.count; i++)
            string_list_take(&paths, path_without_last_slashes(other->names.items[i]));
    const bool by_author = f->kind == FORM_FILES && folders_name_authors(&paths);
    for (size_t i = 0; i < f->names.count; i++) {
        AUTO_FREE char *path = path_without_last_slashes(f->names.items[i]);
        string_list_take(&tails, shareable_tail(path, shortest_tail(path, &paths, by_author)));
    }
    return f->kind == FORM_FILES ? string_list_join(&tails, "+")
           : paths.count > 1     ? text_format("%s/", tails.items[0])
                                 : text_copy("");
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
