#include "report/folder.h"

#include "report/page.h"
#include "report/stored.h"
#include "support/files.h"

#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Files in memory. */
typedef struct {
    string_list names, contents;
    size_t *sizes;
} bundle;

static json_t *load(const char *folder, const char *name, pivot_error *error)
{
    char *path = text_format("%s/%s", folder, name);
    size_t size;
    char *text = file_read(path, &size, error);
    json_error_t problem;
    json_t *document = text ? json_loadb(text, size, 0, &problem) : NULL;
    if (text && !document)
        pivot_fail(error, "%s:%d:%d: %s", path, problem.line, problem.column, problem.text);
    free(text);
    free(path);
    return document;
}

static string_list files_of_run_in(const char *folder)
{
    json_t *document = load(folder, "run.json", NULL);
    const string_list files = stored_files(document);
    json_decref(document);
    return files;
}

/* The folder, or the nearest one above it that exists, must take new entries. */
static bool can_write_in(const char *folder, pivot_error *error)
{
    char *copy = text_copy(folder), *nearest = copy;
    struct stat found;
    int missing;
    while ((missing = stat(nearest, &found)) != 0 && errno == ENOENT && strcmp(nearest, ".") != 0)
        nearest = dirname(nearest);
    if (!missing && !S_ISDIR(found.st_mode))
        errno = ENOTDIR;
    const bool fine = (!missing && S_ISDIR(found.st_mode) && access(nearest, W_OK | X_OK) == 0) ||
                      pivot_fail(error, "cannot write in %s: %s; --out names another folder",
                                 folder, strerror(errno));
    free(copy);
    return fine;
}

static bool nothing_in_the_way(const char *folder, const string_list *names, pivot_error *error)
{
    string_list replaceable = files_of_run_in(folder);
    bool fine = true;
    for (size_t i = 0; fine && i < names->count; i++) {
        char *path = text_format("%s/%s", folder, names->items[i]);
        struct stat found;
        if (lstat(path, &found) == 0 &&
            !(S_ISREG(found.st_mode) && string_list_has(&replaceable, names->items[i])))
            fine = pivot_fail(error,
                              "%s is not part of a run, and would be lost: move it, or "
                              "name another folder with --out",
                              path);
        free(path);
    }
    string_list_free(&replaceable);
    return fine;
}

static bool holds_a_run(const char *folder)
{
    json_t *document = load(folder, "run.json", NULL);
    const bool found = stored_is_run(document);
    json_decref(document);
    return found;
}

bool run_folder_has_png(const char *path)
{
    string_list files = files_of_run_in(path);
    const bool found = string_list_has(&files, "overview.png");
    string_list_free(&files);
    return found;
}

bool run_folder_check(const char *path, const run_record *runs, size_t count, bool png,
                      pivot_error *error)
{
    if (!path)
        return can_write_in(RUNS_FOLDER, error);
    if (count > 1 && holds_a_run(path))
        return pivot_fail(error,
                          "%s holds a run, whose figures a comparison would replace: name another "
                          "folder with --out",
                          path);
    string_list names = plot_names(runs, count, png);
    STRING_LIST_ADD(&names, "run.json", "results.csv", "index.html",
                    count > 1 ? NULL : stored_raw_name(runs->mode));
    const bool fine = can_write_in(path, error) && nothing_in_the_way(path, &names, error);
    string_list_free(&names);
    return fine;
}

static char *new_dated_folder(pivot_error *error)
{
    if (!folder_make(RUNS_FOLDER, error))
        return NULL;
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%F-%H%M%S", localtime_r(&now, &(struct tm){0}));
    for (int serial = 1;; serial++) {
        char *path = serial == 1 ? text_format(RUNS_FOLDER "/%s", date)
                                 : text_format(RUNS_FOLDER "/%s-%d", date, serial);
        if (mkdir(path, 0777) == 0)
            return path;
        const bool taken = errno == EEXIST;
        pivot_fail(error, "cannot make %s: %s", path, strerror(errno));
        free(path);
        if (!taken)
            return NULL;
    }
}

/* Adds a file, whose content is what is written to the stream before it is closed. Close it before
 * adding another. */
static FILE *add_file(bundle *b, const char *name)
{
    const size_t i = b->names.count;
    string_list_add(&b->names, name);
    string_list_add(&b->contents, "");
    free(b->contents.items[i]);
    b->sizes = grow(b->sizes, i, sizeof *b->sizes);
    return text_stream(&b->contents.items[i], &b->sizes[i]);
}

static bundle bundle_of(const view *v, const plot_list *plots)
{
    bundle b = {0};
    FILE *out = add_file(&b, "results.csv");
    stored_write_csv(out, v->runs, v->run_count, &v->labels);
    fclose(out);
    if (v->run_count == 1 && v->runs->raw) {
        out = add_file(&b, stored_raw_name(v->runs->mode));
        stored_write_raw(out, v->runs);
        fclose(out);
    }
    for (size_t i = 0; i < plots->count; i++) {
        if (!plots->items[i].name)
            continue;
        out = add_file(&b, plots->items[i].name);
        fwrite(plots->items[i].bytes, 1, plots->items[i].size, out);
        fclose(out);
    }
    out = add_file(&b, "index.html");
    page_write(out, v, plots);
    fclose(out);

    out = add_file(&b, "run.json");
    if (v->run_count == 1)
        stored_write_json(out, v->runs, &b.names);
    else
        stored_write_comparison(out, &v->labels, &b.names);
    fclose(out);
    return b;
}

/* Only renames are left to do, and no signal that can wait interrupts them. */
static bool swap_in(const char *folder, const bundle *b, safe_file *files, pivot_error *error)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    string_list old = files_of_run_in(folder);
    bool fine = true;
    for (size_t i = 0; fine && i < b->names.count; i++)
        fine = safe_file_commit(&files[i], error);
    for (size_t i = 0; fine && i < old.count; i++) {
        char *path = text_format("%s/%s", folder, old.items[i]);
        if (!string_list_has(&b->names, old.items[i]))
            unlink(path);
        free(path);
    }
    string_list_free(&old);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return fine;
}

static bool write_bundle(const char *folder, const bundle *b, pivot_error *error)
{
    safe_file *files = allocate(b->names.count, sizeof *files);
    bool fine = nothing_in_the_way(folder, &b->names, error) && folder_make(folder, error);
    for (size_t i = 0; fine && i < b->names.count; i++) {
        char *path = text_format("%s/%s", folder, b->names.items[i]);
        fine = safe_file_open(&files[i], path, error);
        if (fine && (fwrite(b->contents.items[i], 1, b->sizes[i], files[i].stream) < b->sizes[i] ||
                     fflush(files[i].stream) != 0))
            fine = pivot_fail(error, "cannot write %s: %s", path, strerror(errno));
        free(path);
    }
    fine = fine && swap_in(folder, b, files, error);
    for (size_t i = 0; i < b->names.count; i++)
        safe_file_abandon(&files[i]);
    free(files);
    return fine;
}

char *run_folder_write(const char *path, const view *v, bool png, bool keep_data,
                       pivot_error *error)
{
    plot_list plots;
    pivot_error undrawn;
    const bool drawn = plots_draw(&plots, v, png, &undrawn);
    if (!drawn && !keep_data) {
        pivot_fail(error, "%s", undrawn.message);
        return NULL;
    }
    bundle b = bundle_of(v, &plots);
    char *folder = path ? text_copy(path) : new_dated_folder(error);
    const bool written = folder && write_bundle(folder, &b, error);
    if (written && !drawn)
        pivot_fail(error, "the figures are in %s, but `pivot report` has yet to draw them: %s",
                   folder, undrawn.message);
    string_list_free(&b.names);
    string_list_free(&b.contents);
    free(b.sizes);
    plots_free(&plots);
    if (written && drawn)
        return folder;
    free(folder);
    return NULL;
}

bool run_folder_read(const char *path, run_record *run, pivot_error *error)
{
    *run = (run_record){0};
    json_t *document = load(path, "run.json", error);
    if (!document)
        return false;
    bool fine = stored_read(run, document, error) ||
                pivot_fail(error, "cannot use %s/run.json: %s", path, error ? error->message : "");
    string_list files = stored_files(document);
    const char *raw_name = stored_raw_name(run->mode);
    if (fine && raw_name && string_list_has(&files, raw_name)) {
        char *raw_path = text_format("%s/%s", path, raw_name);
        if (access(raw_path, F_OK) == 0) /* it is large, and people leave it behind */
            fine = (run->raw = load(path, raw_name, error)) != NULL;
        free(raw_path);
    }
    string_list_free(&files);
    json_decref(document);
    return fine;
}
