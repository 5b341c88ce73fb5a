#include "report/folder.h"

#include "base/file_set.h"
#include "base/files.h"
#include "base/path.h"
#include "report/export.h"
#include "report/page.h"
#include "report/plots.h"
#include "run/stored.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* In MiB. Each is hundreds of times what a default run needs. */
enum { LARGEST_RUN = 256, LARGEST_RAW_OUTPUT = 1024 };

static json_t *load(const char *folder, const char *name, pivot_error *error)
{
    AUTO_FREE char *path = text_format("%s/%s", folder, name);
    size_t size;
    const size_t limit = strcmp(name, "run.json") == 0 ? LARGEST_RUN : LARGEST_RAW_OUTPUT;
    AUTO_FREE char *text = file_read_limited(path, limit, &size, error);
    json_error_t problem;
    json_t *parsed = text ? json_loadb(text, size, 0, &problem) : NULL;
    if (text && !parsed)
        pivot_fail(error, "%s:%d:%d: %s", path, problem.line, problem.column, problem.text);
    return parsed;
}

string_list run_folder_files(const char *folder)
{
    json_auto_t *parsed = load(folder, "run.json", NULL);
    return stored_files(parsed);
}

static bool find_old_run(const char *folder, const string_list *new_names, string_list *old,
                         pivot_error *error)
{
    AUTO(string_list) listed = run_folder_files(folder);
    AUTO(string_list) ours = {0};
    for (size_t i = 0; i < listed.count; i++)
        if (stored_file_is_ours(folder, listed.items[i]))
            string_list_add(&ours, listed.items[i]);
    return file_set_find_listed(folder, &ours, "a run", new_names, old, error);
}

static bool holds_a_run(const char *folder)
{
    json_auto_t *parsed = load(folder, "run.json", NULL);
    return stored_is_run(parsed);
}

bool run_folder_check(const char *path, const run_record *runs, size_t count, plot_look look,
                      pivot_error *error)
{
    if (!path)
        return file_set_can_write(RUNS_FOLDER, error);
    if (count > 1 && holds_a_run(path))
        return pivot_fail(error,
                          "%s holds a run, whose results a comparison would replace: name another "
                          "folder with --out",
                          path);
    AUTO(string_list) names = plot_names(runs, count, look);
    AUTO(string_list) old = {0};
    STRING_LIST_ADD(&names, "run.json", "results.csv", "index.html",
                    count > 1 ? NULL : stored_raw_name(runs->mode));
    return file_set_can_write(path, error) && find_old_run(path, &names, &old, error);
}

/* Git is told to ignore it, unless the user has the folder already. */
static bool make_runs_folder(pivot_error *error)
{
    static const char rule[] = "# pivot made this folder, and git need not see it.\n*\n";
    return folder_has(".", RUNS_FOLDER) ||
           (folder_make(RUNS_FOLDER, error) &&
            file_write(RUNS_FOLDER "/.gitignore", rule, strlen(rule), error));
}

static char *new_dated_folder(pivot_error *error)
{
    if (!make_runs_folder(error))
        return NULL;
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%F-%H%M%S", localtime_r(&now, &(struct tm){0}));
    for (int serial = 1;; serial++) {
        char *path = text_format(serial == 1 ? "%s/%s" : "%s/%s-%d", RUNS_FOLDER, date, serial);
        if (mkdir(path, 0777) == 0)
            return path;
        const bool taken =
            errno == EEXIST || pivot_fail(error, "cannot make %s: %s", path, strerror(errno));
        free(path);
        if (!taken)
            return NULL;
    }
}

/* Adds every file of the folder. Returns false if the plots could not be drawn. */
static bool add_files(file_set *files, const view *v, const view *shown, string_list *warnings,
                      pivot_error *error)
{
    FILE *out = file_set_add(files, "results.csv");
    export_csv(out, v);
    file_set_close(out);
    if (v->run_count == 1 && v->runs->raw) {
        out = file_set_add(files, stored_raw_name(v->runs->mode));
        stored_write(out, json_incref(v->runs->raw));
        file_set_close(out);
    }
    AUTO_BY(charts_free) chart_list charts = charts_make(shown);
    AUTO(file_set) for_page = {0};
    const bool drawn = plots_draw(&charts, shown->look, files, &for_page, warnings, error);
    out = file_set_add(files, "index.html");
    page_write(out, shown, &charts, &for_page);
    file_set_close(out);

    out = file_set_add(files, "run.json");
    stored_write(out, export_run(v, &files->names));
    file_set_close(out);
    return drawn;
}

char *run_folder_write(const char *path, const view *whole, const view *shown, bool keep_data,
                       string_list *warnings, pivot_error *error)
{
    AUTO(file_set) files = {0};
    const bool drawn = add_files(&files, whole, shown, warnings, error);
    AUTO_FREE char *folder = !drawn && !keep_data ? NULL
                             : path               ? text_copy(path)
                                                  : new_dated_folder(error);
    const bool written = folder && file_set_write(&files, folder, find_old_run, error);
    if (written && !drawn)
        pivot_fail(error, "the results are in %s, but `pivot report` must still draw the plots: %s",
                   folder, error->message);
    return written && drawn ? STEAL(folder) : NULL;
}

bool run_folder_read(const char *path, run_record *run, pivot_error *error)
{
    *run = (run_record){0};
    json_auto_t *parsed = load(path, "run.json", error);
    if (!parsed)
        return false;
    if (!stored_read(run, parsed, error))
        return pivot_fail(error, "cannot use %s/run.json: %s", path, error ? error->message : "");
    AUTO(string_list) files = stored_files(parsed);
    const char *raw_name = stored_raw_name(run->mode);
    if (!raw_name || !string_list_has(&files, raw_name))
        return true;
    AUTO_FREE char *raw_path = path_under(path, raw_name);
    if (access(raw_path, F_OK) != 0)
        return true; /* it is large, so a copy of the run may lack it */
    return (run->raw = load(path, raw_name, error)) != NULL;
}
