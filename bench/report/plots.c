/* Runs gnuplot. It is never given a user's file name, some of which it would run as commands:
 * the data are in the script, and the pictures have names of ours in a scratch folder. */
#include "report/plots.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/scratch.h"
#include "process/process.h"
#include "report/plot_script.h"
#include "run/stored.h"

#include <stdlib.h>
#include <string.h>

bool plots_possible(pivot_error *error)
{
    return process_require("gnuplot", "gnuplot-nox", error);
}

string_list plot_names(const run_record *runs, size_t count, plot_look look)
{
    AUTO(string_list) stems = chart_stems(runs, count);
    string_list names = {0};
    const char *const endings[] = {"svg", "gp", look.png ? "png" : NULL, look.pdf ? "pdf" : NULL};
    for (size_t i = 0; i < stems.count; i++)
        for (size_t k = 0; k < COUNT_OF(endings); k++)
            if (endings[k])
                string_list_take(&names, text_format("%s.%s", stems.items[i], endings[k]));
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
static bool is_complete(canvas on, const char *bytes, size_t size)
{
    enum { ENDING = 16 };
    const char *mark = on == CANVAS_PNG    ? "IEND"
                       : on == CANVAS_PDF  ? "%%EOF"
                       : on == CANVAS_TEXT ? "\n"
                                           : "</svg>";
    return size > ENDING && memmem(bytes + size - ENDING, ENDING, mark, strlen(mark));
}

static void add_file(file_set *into, const char *name, const char *bytes, size_t size)
{
    FILE *out = file_set_add(into, name);
    fwrite(bytes, 1, size, out);
    file_set_close(out);
}

static bool add_picture(file_set *into, const chart *c, canvas on, const char *folder,
                        pivot_error *error)
{
    size_t size;
    AUTO_FREE char *name = plot_file(c, on);
    AUTO_FREE char *path = path_under(folder, name);
    AUTO_FREE char *bytes = file_read(path, &size, error);
    if (!bytes || !is_complete(on, bytes, size))
        return bytes && pivot_fail(error, "gnuplot did not finish %s", path);
    add_file(into, name, bytes, size);
    return true;
}

static void add_script(file_set *into, const chart *c)
{
    AUTO_FREE char *commands = NULL;
    size_t size;
    FILE *out = text_stream(&commands, &size);
    plot_script(out, c, CANVAS_SVG, 0, NULL);
    fclose(out);
    AUTO_FREE char *name = text_format("%s.gp", c->stem);
    AUTO_FREE char *script = stored_script(commands);
    add_file(into, name, script, strlen(script));
}

static bool is_wanted(file_set *const *into, const chart *c, canvas on)
{
    return into[on] && (on < CANVAS_PAGE || c->kind != CHART_OVERVIEW) &&
           (on != CANVAS_PAGE_DETAIL || c->has_detail) &&
           (on != CANVAS_TEXT || c->kind <= CHART_TIME);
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
    for (const chart *c = charts->items; c < charts->items + charts->count; c++)
        for (canvas on = 0; on < CANVAS_COUNT; on++)
            if (is_wanted(into, c, on))
                plot_script(out, c, on, columns, fonts);
    fclose(out);
    if (!run_gnuplot(script, folder, error))
        return false;
    for (const chart *c = charts->items; c < charts->items + charts->count; c++) {
        for (canvas on = 0; on < CANVAS_COUNT; on++)
            if (is_wanted(into, c, on) && !add_picture(into[on], c, on, folder, error))
                return false;
        if (into[CANVAS_SVG])
            add_script(into[CANVAS_SVG], c);
    }
    return true;
}

bool plots_draw(const chart_list *charts, plot_look look, file_set *files, file_set *for_page,
                string_list *warnings, pivot_error *error)
{
    font_coverage fonts = {0};
    file_set *const into[CANVAS_COUNT] = {files, look.png ? files : NULL, look.pdf ? files : NULL,
                                          for_page, for_page};
    const bool fine = draw(charts, into, 0, &fonts, error);
    if (fonts.missed)
        string_list_add(
            warnings,
            "This machine has no font for some characters in the names, so the PNG and PDF "
            "plots show ? in their place. The SVG plots and the page have them all. "
            "For Korean, Chinese or Japanese, install fonts-noto-cjk.");
    free(fonts.ranges);
    return fine;
}

static void print_picture(FILE *out, const char *picture, const char *indent)
{
    AUTO(string_list) lines = string_list_split(picture + strspn(picture, "\f"), '\n');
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
        AUTO_FREE char *entry = chart_key_entry(&c->lines[i], c->lines[i].name, false);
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
        AUTO_FREE char *name = plot_file(&charts.items[i], CANVAS_TEXT);
        const size_t at = string_list_find(&plots.names, name);
        if (at < plots.names.count)
            print_chart(out, &charts.items[i], plots.contents.items[at], markdown ? "    " : "");
    }
    if (fine && plots.names.count == 0)
        fputs("\nNothing to plot: that needs times at several sizes, densities or commits.\n", out);
    return fine;
}
