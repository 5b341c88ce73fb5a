#include "roster/build_files.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "toolchains/source.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

/* The first two fields are extended patterns of fnmatch. A part may lie in any folder. In the
 * commands, FOLDER stands for that of the main file. */
typedef struct {
    const char *main_file, *parts;
    const char *commands[2];
    const char *settings; /* the file in which a build folder keeps them; may be NULL */
} build_system;

static const build_system systems[] = {
    {"@(GNUm|M|m)akefile", "@(*.mk|*.mak|Makefile.*)", {"make -C FOLDER"}, NULL},
    {"CMakeLists.txt",
     "@(*.cmake|CMakePresets.json)",
     {"cmake -S FOLDER -B out", "cmake --build out"},
     "CMakeCache.txt"},
    {"meson.build",
     "meson@(_options.txt|.options)",
     {"meson setup out FOLDER", "meson compile -C out"},
     "cmd_line.txt"},
    {"Cargo.toml", "build.rs", {"cargo build --release --manifest-path FOLDER/Cargo.toml"}, NULL},
    {"build.ninja", "*.ninja", {"ninja -C FOLDER"}, NULL},
    {"configure?(.ac)", "Makefile.@(am|in)", {"FOLDER/configure", "make"}, NULL},
    {"SConstruct", "SConscript", {"scons -C FOLDER"}, NULL},
    {"BUILD?(.bazel)", "@(*.bzl|.bazelrc)", {"bazel build TARGET"}, NULL},
    {"build.sh", "", {"sh FOLDER/build.sh"}, NULL}};

static const build_system *const MAKE = systems;

static bool is_named(const char *path, const char *pattern)
{
    return fnmatch(pattern, path_name(path), FNM_EXTMATCH) == 0;
}

static bool has_changed(const checkout *base, const char *path)
{
    AUTO_FREE char *then = path_under(base->redirect.copy, path);
    AUTO_FREE char *today = path_under(base->redirect.tree, path);
    return file_hash(HASH_START, then) != file_hash(HASH_START, today);
}

/* Whether it is in the folder of one of the version's files, or in a folder above. */
static bool is_beside(const char *file, const contestant *old)
{
    AUTO_FREE char *folder = path_folder(file);
    bool beside = strncmp(old->path, folder, strlen(folder)) == 0;
    for (size_t i = 0; i < old->other_files.count; i++)
        beside |= strncmp(old->other_files.items[i], folder, strlen(folder)) == 0;
    return beside;
}

/* The system's main file that is beside the version and nearest to the top; or NULL. */
static const char *main_file_of(const checkout *base, const build_system *system,
                                const contestant *old)
{
    const char *top = NULL;
    for (char **file = base->files.items; file && *file; file++)
        if (is_named(*file, system->main_file) && is_beside(*file, old) &&
            (!top || strlen(*file) < strlen(top)))
            top = *file;
    return top;
}

static char *build_options(const checkout *base, const build_system *system, const char *main_file)
{
    AUTO_FREE char *path =
        checkout_path_from_here(base, path_inside(main_file, base->redirect.copy));
    const int length = (int)(path_name(path) - path);
    AUTO_FREE char *folder = length ? text_format("%.*s", length - 1, path) : text_copy(".");
    AUTO_FREE char *word = quoted(quote_shell, folder);
    char *options = NULL;
    for (size_t i = 0; i < COUNT_OF(system->commands) && system->commands[i]; i++) {
        AUTO_FREE char *command = text_copy(system->commands[i]);
        text_replace(&command, length ? "FOLDER" : " -C FOLDER", length ? word : "");
        text_replace(&command, "FOLDER", ".");
        AUTO_FREE char *option = quoted_command((char *[]){"--build", command, NULL});
        text_append(&options, " ", option);
    }
    return options;
}

static bool is_newer(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && clock_is_before(b.st_mtim, a.st_mtim);
}

typedef struct {
    const checkout *base;
    const char *revision;
    const contestant *old, *new;
    string_list *notes;
} inquiry;

/* Make alone does not build again for new flags or a changed header, unless a rule names that file.
 */
static bool leaves_stale_product(const inquiry *q, const char *path)
{
    AUTO_FREE char *today = path_under(q->base->redirect.tree, path);
    const bool is_stale = is_newer(today, q->new->path);
    if (is_stale)
        string_list_take_once(
            q->notes,
            text_format("%s has changed, and --build did not make %s again, so the effect of that "
                        "change was not measured. Remove what the build made, or use `make -B`.",
                        path, q->new->label));
    return is_stale;
}

/* `file` is in the copy, belongs to the system, and has changed. */
static bool is_missed(const inquiry *q, const build_system *system, const char *file)
{
    const checkout *base = q->base;
    const char *path = path_inside(file, base->redirect.copy);
    const bool is_product =
        q->new->build_commands.count > 0 &&
        (source_is_library(q->old->path) || !string_list_has(&base->files, q->old->path));
    if (is_product && string_list_has(&base->built.inputs.read, file))
        return system == MAKE && leaves_stale_product(q, path);
    const char *main_file = main_file_of(base, system, q->old);
    if (!main_file || (is_named(file, system->main_file) && !is_beside(file, q->old)))
        return false;
    AUTO_FREE char *options = build_options(base, system, main_file);
    AUTO_FREE char *revision = quoted(quote_shell, q->revision);
    string_list_take_once(
        q->notes,
        is_product ? text_format("%s has changed, and --build does not use it.", path)
                   : text_format("%s has changed, and pivot did not use it, so the effect of that "
                                 "change was not measured. Gate the library that it builds: `pivot "
                                 "gate --base %s %s LIBRARY`",
                                 path, revision, options));
    return !is_product;
}

/* The first setting of the working tree's build folder that the copy's lacks, for the caller to
 * free. */
static char *other_setting(const checkout *base, const char *file)
{
    AUTO_FREE char *path = path_under(base->redirect.tree, path_inside(file, base->redirect.copy));
    AUTO_FREE char *then = file_read(file, NULL, NULL);
    AUTO_FREE char *today = file_read(path, NULL, NULL);
    if (!then || !today)
        return NULL;
    text_replace(&then, base->redirect.copy, base->redirect.tree);
    AUTO(string_list) old = string_list_split(then, '\n');
    AUTO(string_list) new = string_list_split(today, '\n');
    for (char **line = new.items; *line; line++)
        if (fnmatch("!(*:@(INTERNAL|STATIC|PATH|UNINITIALIZED)=*|[#/]*|!(*=*))", *line,
                    FNM_EXTMATCH) == 0 &&
            !string_list_has(&old, *line))
            return text_format("%.*s", (int)strcspn(*line, ":= "), *line);
    return NULL;
}

/* A build folder keeps what it was once configured with, and the old side begins with none. If the
 * system's files have changed too, that may be the reason for a difference. */
static const char *kept_settings(const inquiry *q, const build_system *system, bool has_changes)
{
    const file_trace *trace = &q->base->built.inputs;
    const string_list *const lists[] = {&trace->read, &trace->written};
    for (size_t i = 0; system->settings && i < COUNT_OF(lists); i++) {
        for (char **file = lists[i]->items; file && *file; file++) {
            const char *path = path_inside(*file, q->base->redirect.copy);
            AUTO_FREE char *name =
                path && is_named(path, system->settings) ? other_setting(q->base, *file) : NULL;
            if (!name)
                continue;
            string_list_take_once(
                q->notes, text_format("The two sides were built with different values of %s. If %s "
                                      "keeps it from an earlier build, remove that folder, or set "
                                      "the value in --build.",
                                      name, path));
            return has_changes ? NULL : path;
        }
    }
    return NULL;
}

static const char *stale_header(const inquiry *q)
{
    const checkout *base = q->base;
    const string_list *read = &base->built.inputs.read;
    bool uses_make = false;
    for (char **file = base->files.items; file && *file; file++)
        uses_make |= is_named(*file, MAKE->main_file) && string_list_has(read, *file);
    for (char **file = read->items; uses_make && source_is_library(q->new->path) && *file; file++) {
        const char *path = path_inside(*file, base->redirect.copy);
        if (path && path_has_extension(path, " .h .hh .hpp .hxx .inc .inl ") &&
            string_list_has(&base->files, *file) && has_changed(base, path) &&
            leaves_stale_product(q, path))
            return path;
    }
    return NULL;
}

static const char *check_system(const inquiry *q, const build_system *system)
{
    const char *first = NULL;
    bool has_changes = false;
    for (char **file = q->base->files.items; file && *file; file++) {
        const char *path = path_inside(*file, q->base->redirect.copy);
        if (!(is_named(path, system->main_file) || is_named(path, system->parts)) ||
            !has_changed(q->base, path))
            continue;
        has_changes = true;
        first = is_missed(q, system, *file) && !first ? path : first;
    }
    const char *settings = kept_settings(q, system, has_changes);
    return first ? first : settings;
}

const char *build_files_check(const checkout *base, const char *revision, const contestant *old,
                              const contestant *new, string_list *notes)
{
    if (!new->language || !contestant_is_machine_code(new) || old->build_error || new->build_error)
        return NULL;
    const inquiry q = {base, revision, old, new, notes};
    const char *first = stale_header(&q);
    for (const build_system *s = systems; s < systems + COUNT_OF(systems); s++) {
        const char *missed = check_system(&q, s);
        first = first ? first : missed;
    }
    return first;
}
