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

static void add_plot(plot_list *plots, size_t first, canvas on, const char *stem)
{
    plots->items = grow(plots->items, plots->count, sizeof *plots->items);
    plots->items[plots->count++] =
        (plot){.first = first,
               .on = on,
               .name = stem ? text_format("%s.%s", stem, on == CANVAS_PNG ? "png" : "svg") : NULL};
}

static bool run_gnuplot(const plot_list *plots, const view *v, int columns, const char *folder,
                        pivot_error *error)
{
    char *script, *path = text_format("%s/plot.gp", folder), *output = NULL;
    size_t size;
    FILE *out = text_stream(&script, &size);
    for (size_t i = 0; i < plots->count; i++) {
        fprintf(out, "file = 'picture%zu'\n", i);
        plot_script(out, v, plots->items[i].first, plots->items[i].on, columns);
        fputs("unset output\n", out);
    }
    fclose(out);
    const process_spec gnuplot = {
        .argv = (char *[]){"gnuplot", "--default-settings", "plot.gp", NULL},
        .environment = (char *[]){"LC_ALL=C.UTF-8", "GNUTERM=unknown", NULL},
        .folder = folder};
    if (file_write(path, script, size, error))
        output = process_output(&gnuplot, error);
    const bool fine = output != NULL;
    free(output);
    free(path);
    free(script);
    return fine;
}

/* gnuplot exits with 0 after a failed write. */
static bool is_complete(const plot *p)
{
    if (p->on == CANVAS_PNG)
        return p->size > 8 && memcmp(p->bytes + p->size - 8, "IEND", 4) == 0;
    return p->on == CANVAS_TEXT ? p->size > 0 : strstr(p->bytes, "</svg>") != NULL;
}

/* Draws each plot of the list. On failure the list is emptied. */
static bool draw(plot_list *plots, const view *v, int columns, pivot_error *error)
{
    char *folder = scratch_folder(error);
    bool fine = folder && run_gnuplot(plots, v, columns, folder, error);
    for (size_t i = 0; fine && i < plots->count; i++) {
        plot *p = &plots->items[i];
        char *path = text_format("%s/picture%zu", folder, i);
        p->bytes = file_read(path, &p->size, error);
        fine = p->bytes && (is_complete(p) || pivot_fail(error, "gnuplot did not finish %s", path));
        free(path);
    }
    if (!fine)
        plots_free(plots);
    if (folder)
        folder_remove(folder);
    free(folder);
    return fine;
}

static void add_files(plot_list *plots, size_t first, const char *stem, bool png)
{
    add_plot(plots, first, CANVAS_SVG, stem);
    if (png)
        add_plot(plots, first, CANVAS_PNG, stem);
}

bool plots_draw(plot_list *plots, const view *v, bool png, pivot_error *error)
{
    *plots = (plot_list){0};
    if (!record_has_times(&v->all))
        return true;
    string_list stems = stems_of(&v->all, 1);
    add_files(plots, PLOT_OVERVIEW, stems.items[0], png);
    for (size_t c = 0, i = 1; c < v->all.case_count; c = record_workload_end(&v->all, c)) {
        add_files(plots, c, stems.items[i++], png);
        add_plot(plots, c, CANVAS_LIGHT, NULL);
        add_plot(plots, c, CANVAS_DARK, NULL);
    }
    string_list_free(&stems);
    return draw(plots, v, 0, error);
}

void plots_free(plot_list *plots)
{
    for (size_t i = 0; i < plots->count; i++) {
        free(plots->items[i].name);
        free(plots->items[i].bytes);
    }
    free(plots->items);
    *plots = (plot_list){0};
}

const plot *plots_find(const plot_list *plots, size_t first, canvas on)
{
    for (size_t i = 0; i < plots->count; i++)
        if (plots->items[i].first == first && plots->items[i].on == on)
            return &plots->items[i];
    return NULL;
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
    if (!record_has_times(&v->all))
        return true;
    plot_list plots = {0};
    for (size_t c = 0; c < v->all.case_count; c = record_workload_end(&v->all, c))
        add_plot(&plots, c, CANVAS_TEXT, NULL);
    const bool fine = draw(&plots, v, columns, error);
    const char *indent = markdown ? "    " : "";
    for (size_t i = 0; i < plots.count; i++) {
        fprintf(out, "\n%sTime per board against size N on ", indent);
        quote_line(out, v->all.cases[plots.items[i].first].workload);
        fputs("\n\n", out);
        print_picture(out, plots.items[i].bytes, indent);
        print_key(out, v, plots.items[i].first, indent);
    }
    plots_free(&plots);
    return fine;
}
