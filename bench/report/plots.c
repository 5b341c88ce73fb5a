/* Runs gnuplot. It is never given a user's file name, some of which it would run as commands:
 * the data are in the script, and the pictures are numbered files in a scratch folder. */
#include "report/plots.h"

#include "support/files.h"
#include "support/process.h"
#include "support/quote.h"
#include "support/supervisor.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STEM = 60 };

bool plots_possible(pivot_error *error)
{
    return process_require("gnuplot", "gnuplot-nox", error);
}

/* The files' names without their endings: the overview, then each workload as it first appears. */
static string_list stems_of(const run_record *runs, size_t count)
{
    string_list stems = {0}, seen = {0};
    string_list_add(&stems, "overview");
    for (const run_record *run = runs; run < runs + count; run++) {
        for (const run_case *at = run->cases; at < run->cases + run->case_count; at++) {
            if (string_list_has(&seen, at->workload))
                continue;
            string_list_add(&seen, at->workload);
            char stem[LONGEST_STEM];
            snprintf(stem, sizeof stem, "time-%s", at->workload);
            for (char *c = stem; *c; c++)
                *c = isalnum((unsigned char)*c) || *c == '.' || *c == '_' ? *c : '-';
            string_list_take(&stems, string_list_has(&stems, stem)
                                         ? text_format("%s+%zu", stem, stems.count)
                                         : text_copy(stem));
        }
    }
    string_list_free(&seen);
    return stems;
}

string_list plot_names(const run_record *runs, size_t count, bool png)
{
    string_list stems = stems_of(runs, count), names = {0};
    for (size_t i = 0; i < stems.count; i++) {
        string_list_take(&names, text_format("%s.svg", stems.items[i]));
        if (png)
            string_list_take(&names, text_format("%s.png", stems.items[i]));
    }
    string_list_free(&stems);
    return names;
}

static bool run_gnuplot(const char *script, const char *folder, pivot_error *error)
{
    const process_spec gnuplot = {
        .argv = (char *[]){"gnuplot", "--default-settings", "plot.gp", NULL},
        .environment = (char *[]){"LC_ALL=C.UTF-8", "GNUTERM=unknown", NULL},
        .folder = folder};
    char *path = text_format("%s/plot.gp", folder);
    char *output =
        file_write(path, script, strlen(script), error) ? process_output(&gnuplot, error) : NULL;
    const bool fine = output != NULL;
    free(output);
    free(path);
    return fine;
}

/* gnuplot exits with 0 after a failed write, so the end of the picture is checked. */
static bool add_picture(file_set *into, const char *stem, canvas on, const char *path,
                        pivot_error *error)
{
    size_t size;
    char *bytes = file_read(path, &size, error), name[2 * LONGEST_STEM];
    if (!bytes)
        return false;
    const bool complete = on == CANVAS_PNG    ? size > 8 && memcmp(bytes + size - 8, "IEND", 4) == 0
                          : on == CANVAS_TEXT ? size > 0
                                              : strstr(bytes, "</svg>") != NULL;
    snprintf(name, sizeof name, "%s.%s", stem, on == CANVAS_PNG ? "png" : "svg");
    if (complete) {
        FILE *out = file_set_add(into, name);
        fwrite(bytes, 1, size, out);
        file_set_close(out);
    }
    free(bytes);
    return complete || pivot_fail(error, "gnuplot did not finish %s", path);
}

/* Plot 0 is the overview, and the workloads follow. */
static bool is_wanted(file_set *const *into, size_t plot, canvas on)
{
    return into[on] && (plot > 0 || on == CANVAS_SVG || on == CANVAS_PNG);
}

bool plots_draw(const view *v, file_set *const into[CANVAS_COUNT], int columns, pivot_error *error)
{
    if (!record_has_times(&v->all))
        return true;
    char *script, *folder = scratch_folder(error);
    if (!folder)
        return false;
    string_list stems = stems_of(&v->all, 1);
    size_t size, first = PLOT_OVERVIEW;
    FILE *out = text_stream(&script, &size);
    for (size_t plot = 0; plot < stems.count;
         first = plot++ ? record_workload_end(&v->all, first) : 0) {
        for (canvas on = 0; on < CANVAS_COUNT; on++) {
            if (is_wanted(into, plot, on)) {
                fprintf(out, "unset output\nfile = 'picture%zu-%d'\n", plot, on);
                plot_script(out, v, first, on, columns);
            }
        }
    }
    fclose(out);
    bool fine = run_gnuplot(script, folder, error);
    for (size_t plot = 0; plot < stems.count; plot++) {
        for (canvas on = 0; fine && on < CANVAS_COUNT; on++) {
            char *path = text_format("%s/picture%zu-%d", folder, plot, on);
            fine = !is_wanted(into, plot, on) ||
                   add_picture(into[on], stems.items[plot], on, path, error);
            free(path);
        }
    }
    string_list_free(&stems);
    folder_remove(folder);
    free(folder);
    free(script);
    return fine;
}

static void print_picture(FILE *out, const char *picture, const char *indent)
{
    string_list lines = string_list_split(picture, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        int length = (int)strlen(lines.items[i]);
        while (length > 0 && lines.items[i][length - 1] == ' ')
            length--;
        if (length > 0)
            fprintf(out, "%s%.*s\n", indent, length, lines.items[i]);
    }
    string_list_free(&lines);
}

static void print_key(FILE *out, const view *v, size_t first, const char *indent)
{
    for (size_t i = 0; i < v->all.contestants.count; i++) {
        const plot_remark remark = plot_remark_on(v, first, i);
        if (!remark.took_part)
            continue;
        char *entry = plot_key_entry(v->all.contestants.items[i], remark);
        fprintf(out, "%s  %c  ", indent, plot_letter(i));
        quote_line(out, entry);
        fputc('\n', out);
        free(entry);
    }
}

bool plots_print(FILE *out, const view *v, int columns, bool markdown, pivot_error *error)
{
    file_set plots = {0};
    const bool fine =
        plots_draw(v, (file_set *[CANVAS_COUNT]){[CANVAS_TEXT] = &plots}, columns, error);
    const char *indent = markdown ? "    " : "";
    for (size_t i = 0, c = 0; i < plots.names.count; i++, c = record_workload_end(&v->all, c)) {
        fprintf(out, "\n%sTime per board against size N on ", indent);
        quote_line(out, v->all.cases[c].workload);
        fputs("\n\n", out);
        print_picture(out, plots.contents.items[i], indent);
        print_key(out, v, c, indent);
    }
    file_set_free(&plots);
    return fine;
}
