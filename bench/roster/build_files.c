#include "roster/build_files.h"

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
} build_system;

static const build_system systems[] = {
    {"@(GNUm|M|m)akefile", "@(*.mk|*.mak|Makefile.*)", {"make -C FOLDER"}},
    {"CMakeLists.txt",
     "@(*.cmake|CMakePresets.json)",
     {"cmake -S FOLDER -B out", "cmake --build out"}},
    {"meson.build",
     "meson@(_options.txt|.options)",
     {"meson setup out FOLDER", "meson compile -C out"}},
    {"Cargo.toml", "build.rs", {"cargo build --release --manifest-path FOLDER/Cargo.toml"}},
    {"build.ninja", "*.ninja", {"ninja -C FOLDER"}},
    {"configure?(.ac)", "Makefile.@(am|in)", {"FOLDER/configure", "make"}},
    {"SConstruct", "SConscript", {"scons -C FOLDER"}},
    {"BUILD?(.bazel)", "@(*.bzl|.bazelrc)", {"bazel build TARGET"}},
    {"build.sh", "", {"sh FOLDER/build.sh"}}};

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
    return stat(one, &a) == 0 && stat(other, &b) == 0 &&
           (a.st_mtim.tv_sec != b.st_mtim.tv_sec ? a.st_mtim.tv_sec > b.st_mtim.tv_sec
                                                 : a.st_mtim.tv_nsec > b.st_mtim.tv_nsec);
}

typedef struct {
    const checkout *base;
    const char *revision;
    const contestant *old, *new;
    string_list *notes;
} inquiry;

/* Make alone does not build again for new flags, unless the rule names the makefile. */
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

/* `file` is in the copy, and belongs to the system. */
static bool is_missed(const inquiry *q, const build_system *system, const char *file)
{
    const checkout *base = q->base;
    const char *path = path_inside(file, base->redirect.copy);
    if (!has_changed(base, path))
        return false;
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

const char *build_files_check(const checkout *base, const char *revision, const contestant *old,
                              const contestant *new, string_list *notes)
{
    if (!new->language || !contestant_is_machine_code(new) || old->build_error || new->build_error)
        return NULL;
    const inquiry q = {base, revision, old, new, notes};
    const char *first = NULL;
    for (char **file = base->files.items; file && *file; file++)
        for (const build_system *s = systems; s < systems + COUNT_OF(systems); s++)
            if ((is_named(*file, s->main_file) || is_named(*file, s->parts)) &&
                is_missed(&q, s, *file) && !first)
                first = path_inside(*file, base->redirect.copy);
    return first;
}
