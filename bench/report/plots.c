/* Runs gnuplot. It is never given a user's file name, some of which it would run as commands:
 * the data are in the script, and the picture comes back on standard output. */
#include "report/plots.h"

#include "report/plot_script.h"
#include "support/files.h"
#include "support/janitor.h"
#include "support/process.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STEM = 60 };

bool plots_possible(pivot_error *error)
{
    return process_require("gnuplot", "gnuplot-nox", error);
}

static char *unused_name(const words *taken, const char *workload)
{
    char stem[LONGEST_STEM];
    snprintf(stem, sizeof stem, "%s", workload);
    for (char *c = stem; *c; c++)
        *c = isalnum((unsigned char)*c) || *c == '.' || *c == '_' ? *c : '-';
    char *name = text_format("time-%s.svg", stem);
    for (size_t i = 0; i < taken->count; i++) {
        if (strcmp(taken->items[i], name) == 0) {
            free(name);
            return text_format("time-%s+%zu.svg", stem, taken->count);
        }
    }
    return name;
}

words plot_names(const run_record *run)
{
    words names = {0};
    words_add(&names, "overview.svg");
    for (size_t c = 0; c < run->case_count; c = record_workload_end(run, c))
        words_take(&names, unused_name(&names, run->cases[c].workload));
    return names;
}

/* Takes the script over. */
static bool draw(plot_list *plots, plot wanted, char *script, const char *folder,
                 pivot_error *error)
{
    char *path = text_format("%s/plot.gp", folder);
    const process_spec gnuplot = {
        .argv = (char *[]){"gnuplot", "--default-settings", "plot.gp", NULL},
        .environment = (char *[]){"LC_ALL=C.UTF-8", "GNUTERM=unknown", NULL},
        .folder = folder};
    if (file_write(path, script, strlen(script), error))
        wanted.svg = process_output(&gnuplot, error);
    free(path);
    free(script);
    if (!wanted.svg)
        return false;
    wanted.name = text_copy(wanted.name);
    plots->items = grow(plots->items, plots->count, sizeof wanted);
    plots->items[plots->count++] = wanted;
    return strstr(wanted.svg, "</svg>") ||
           pivot_fail(error, "gnuplot did not finish %s", wanted.name);
}

bool plots_draw(plot_list *plots, const run_record *run, pivot_error *error)
{
    *plots = (plot_list){0};
    if (!record_has_times(run))
        return true;
    char *folder = scratch_folder(error);
    if (!folder)
        return false;
    words names = plot_names(run);
    ranking r = ranking_make(run);
    bool fine = draw(plots, (plot){.first = PLOT_OVERVIEW, .name = names.items[0]},
                     overview_script(run, &r), folder, error);
    for (size_t c = 0, i = 1; fine && c < run->case_count; c = record_workload_end(run, c))
        fine = draw(plots, (plot){.first = c, .name = names.items[i++]},
                    workload_script(run, &r, c), folder, error);
    if (!fine)
        plots_free(plots);
    ranking_free(&r);
    words_free(&names);
    folder_remove(folder);
    free(folder);
    return fine;
}

void plots_free(plot_list *plots)
{
    for (size_t i = 0; i < plots->count; i++) {
        free(plots->items[i].name);
        free(plots->items[i].svg);
    }
    free(plots->items);
    *plots = (plot_list){0};
}

const plot *plots_find(const plot_list *plots, size_t first)
{
    for (size_t i = 0; i < plots->count; i++)
        if (plots->items[i].first == first)
            return &plots->items[i];
    return NULL;
}
