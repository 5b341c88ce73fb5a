#include "roster/form.h"

#include "base/files.h"
#include "base/path.h"
#include "toolchains/source.h"

#include <stdlib.h>
#include <string.h>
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
        char *name = text_format("%.*s", (int)(plus - text), text);
        if (file_stamp(name) || (source_name_is_known(name) && !is_folder(name))) {
            string_list_add(&names, name);
            text = plus + 1;
        }
        free(name);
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
        char *names = text_format("%.*s", (int)(at - text), text);
        const likelihood its = read_names(&other, names);
        /* A missing me@work.c is a file, and not the solver `me` in a revision. */
        const bool wins_ties =
            !f->revision && (other.kind == FORM_FILES || f->kind == FORM_BUILT_IN);
        prefer(f, &best, &other, its, wins_ties);
        free(names);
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

char *form_word(const string_list *names, const char *revision)
{
    char *word;
    size_t size;
    FILE *out = text_stream(&word, &size);
    for (size_t i = 0; i < names->count; i++)
        fprintf(out, "%s%s", i ? "+" : "", names->items[i]);
    if (revision)
        fprintf(out, "@%s", revision);
    fclose(out);
    return word;
}

char *form_without_absolute_paths(const char *word)
{
    form f;
    char *here = getcwd(NULL, 0);
    string_list names = {0};
    const bool parsed = form_parse(&f, word, NULL);
    for (char **name = f.names.items; *name; name++) {
        for (size_t end = strlen(*name); **name == '/' && end > 1 && (*name)[--end] == '/';)
            (*name)[end] = '\0';
        const char *inside = here ? path_inside(*name, here) : NULL;
        const char *shorter = **name != '/' ? *name : inside ? inside : path_name(*name);
        string_list_add(&names, *shorter ? shorter : ".");
    }
    char *start = form_word(&names, f.revision);
    char *result = !parsed ? text_copy(word)
                           : text_format("%s%s%s%s%s", f.label ? f.label : "", f.label ? "=" : "",
                                         start, f.last ? ".." : "", f.last ? f.last : "");
    free(start);
    string_list_free(&names);
    free(here);
    form_free(&f);
    return result;
}
