/* Runs gnuplot. It is never given a user's file name, some of which it would run as commands:
 * the data are in the script, and the pictures are numbered files in a scratch folder. */
#include "report/plots.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/scratch.h"
#include "process/process.h"
#include "report/plot_script.h"

#include <stdlib.h>
#include <string.h>

bool plots_possible(pivot_error *error)
{
    return process_require("gnuplot", "gnuplot-nox", error);
}

string_list plot_names(const run_record *runs, size_t count, bool png)
{
    AUTO(string_list) stems = chart_stems(runs, count);
    string_list names = {0};
    for (size_t i = 0; i < stems.count; i++) {
        string_list_take(&names, text_format("%s.svg", stems.items[i]));
        if (png)
            string_list_take(&names, text_format("%s.png", stems.items[i]));
    }
    return names;
}

static bool run_gnuplot(const char *script, const char *folder, pivot_error *error)
{
    const process_spec gnuplot = {
        .argv = (char *[]){"gnuplot", "--default-settings", "plot.gp", NULL},
        .environment = (char *[]){"LC_ALL=C.UTF-8", "GNUTERM=unknown", NULL},
        .folder = folder};
    AUTO_FREE char *path = path_under(folder, "plot.gp");
    return file_write(path, script, strlen(script), error) && process_succeeds(&gnuplot, error);
}

/* gnuplot exits with 0 after a failed write, so the end of the picture is checked. */
static bool add_picture(file_set *into, const char *stem, canvas on, const char *path,
                        pivot_error *error)
{
    size_t size;
    AUTO_FREE char *bytes = file_read(path, &size, error);
    if (!bytes)
        return false;
    const bool complete = on == CANVAS_PNG    ? size > 8 && memcmp(bytes + size - 8, "IEND", 4) == 0
                          : on == CANVAS_TEXT ? size > 0
                                              : strstr(bytes, "</svg>") != NULL;
    if (complete) {
        AUTO_FREE char *name = text_format("%s%s", stem,
                                           on == CANVAS_PNG   ? ".png"
                                           : on == CANVAS_SVG ? ".svg"
                                                              : "");
        FILE *out = file_set_add(into, name);
        fwrite(bytes, 1, size, out);
        file_set_close(out);
    }
    return complete || pivot_fail(error, "gnuplot did not finish %s", path);
}

static bool is_wanted(file_set *const *into, const chart *c, canvas on)
{
    return into[on] && (c->kind != CHART_OVERVIEW || on == CANVAS_SVG || on == CANVAS_PNG) &&
           (c->kind != CHART_MEMORY || on != CANVAS_TEXT);
}

/* Adds the charts to the set of each canvas that has one. */
static bool draw(const chart_list *charts, file_set *const into[CANVAS_COUNT], int columns,
                 font_coverage *fonts, pivot_error *error)
{
    if (charts->count == 0)
        return true;
    AUTO_FREE char *script = NULL;
    AUTO_SCRATCH char *folder = scratch_folder(error);
    if (!folder)
        return false;
    size_t size;
    FILE *out = text_stream(&script, &size);
    for (size_t i = 0; i < charts->count; i++) {
        for (canvas on = 0; on < CANVAS_COUNT; on++) {
            if (is_wanted(into, &charts->items[i], on)) {
                fprintf(out, "unset output\nfile = 'picture%zu-%d'\n", i, on);
                plot_script(out, &charts->items[i], on, columns, fonts);
            }
        }
    }
    fclose(out);
    if (!run_gnuplot(script, folder, error))
        return false;
    for (size_t i = 0; i < charts->count; i++) {
        for (canvas on = 0; on < CANVAS_COUNT; on++) {
            AUTO_FREE char *path = text_format("%s/picture%zu-%d", folder, i, on);
            if (is_wanted(into, &charts->items[i], on) &&
                !add_picture(into[on], charts->items[i].stem, on, path, error))
                return false;
        }
    }
    return true;
}

bool plots_draw(const chart_list *charts, bool png, file_set *files, file_set *for_page,
                string_list *warnings, pivot_error *error)
{
    font_coverage fonts = {0};
    const bool fine = draw(charts, (file_set *[CANVAS_COUNT]){files, png ? files : NULL, for_page},
                           0, &fonts, error);
    if (fonts.missed)
        string_list_add(warnings,
                        "This machine has no font for some characters in the names, so the PNG "
                        "plots show ? in their place. The SVG plots and the page have them all. "
                        "For Korean, Chinese or Japanese, install fonts-noto-cjk.");
    free(fonts.ranges);
    return fine;
}

static void print_picture(FILE *out, const char *picture, const char *indent)
{
    AUTO(string_list) lines = string_list_split(picture, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        int length = (int)strlen(lines.items[i]);
        while (length > 0 && lines.items[i][length - 1] == ' ')
            length--;
        if (length > 0)
            fprintf(out, "%s%.*s\n", indent, length, lines.items[i]);
    }
}

static void print_chart(FILE *out, const chart *c, const char *picture, const char *indent)
{
    fprintf(out, "\n%s", indent);
    if (c->kind == CHART_TIME)
        fputs("Time per board against size N on ", out);
    quote_line(out, c->kind == CHART_TIME ? c->workload : c->title);
    fprintf(out, "%s, %s\n\n", c->kind == CHART_DENSITY ? " against density" : "", c->task);
    print_picture(out, picture, indent);
    for (size_t i = 0; i < c->line_count; i++) {
        AUTO_FREE char *entry = chart_key_entry(&c->lines[i], c->lines[i].name);
        fprintf(out, "%s  %c  ", indent, plot_letter(i));
        quote_line(out, entry);
        fputc('\n', out);
    }
}

bool plots_print(FILE *out, const view *v, int columns, bool markdown, pivot_error *error)
{
    AUTO_BY(charts_free) chart_list charts = charts_make(v);
    AUTO(file_set) plots = {0};
    const bool fine =
        draw(&charts, (file_set *[CANVAS_COUNT]){[CANVAS_TEXT] = &plots}, columns, NULL, error);
    for (size_t i = 0; i < charts.count; i++) {
        const size_t at = string_list_find(&plots.names, charts.items[i].stem);
        if (at < plots.names.count)
            print_chart(out, &charts.items[i], plots.contents.items[at], markdown ? "    " : "");
    }
    if (fine && plots.names.count == 0)
        fputs("\nNothing to plot: that needs times at several sizes, densities or commits.\n", out);
    return fine;
}
