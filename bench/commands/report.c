/* pivot report */
#include "commands/report.h"

#include "base/memory.h"
#include "base/quote.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "process/supervisor.h"
#include "report/folder.h"
#include "report/metadata.h"
#include "report/plots.h"
#include "report/print.h"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NARROWEST_PLOT = 40, USUAL_PLOT = 80, WIDEST_PLOT = 120 };

static void read_tables(void *which, const char *text)
{
    AUTO(string_list) names = string_list_split(text, ',');
    for (size_t i = 0; i < names.count; i++)
        *(unsigned *)which |= 1u << option_choice("--tables", names.items[i], table_names);
}

void show_options_add(option_table *t, show_options *chosen)
{
    OPTIONS_ADD(t,
                {"--baseline", "LABEL",
                 "Give speed-ups over this contestant (default: the oldest version of a history, "
                 "or bfs, or the slowest)",
                 .text = &chosen->baseline},
                {"--markdown", NULL, "Print the tables as Markdown", .flag = &chosen->markdown},
                {"--tables", "LIST", "Print only these tables: " OPTION_CHOICES,
                 .read = read_tables, .place = &chosen->tables, .choices = table_names},
                {"--plot", NULL, "Also plot time against size, density or commit in the terminal",
                 .flag = &chosen->plot},
                {"--png", NULL, "Write each plot as PNG as well as SVG", .flag = &chosen->png});
}

void show_tables(const view *v, const show_options *chosen)
{
    document out = cli_document(chosen->markdown);
    tables_print(&out, v, chosen->tables);
    cli_flush();
}

void show_plots(const view *v, const show_options *chosen)
{
    if (!chosen->plot)
        return;
    struct winsize window = {0};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    const int columns = !known                           ? USUAL_PLOT
                        : window.ws_col < NARROWEST_PLOT ? NARROWEST_PLOT
                        : window.ws_col > WIDEST_PLOT    ? WIDEST_PLOT
                                                         : window.ws_col;
    pivot_error error;
    cli_require(plots_print(stdout, v, columns, chosen->markdown, &error), &error);
    cli_flush();
}

void show_where(const char *folder, const show_options *chosen)
{
    cli_note("the results and plots are in %s; open %s/index.html", folder, folder);
    AUTO_FREE char *command = quoted_command((char *const *)ARGUMENTS(
        "pivot", "report", folder, "--tables", "speed-ups,times,sizes,slow-boards"));
    if (!chosen->tables && !chosen->markdown)
        cli_note("for the other tables: %s", command);
}

void show_warnings(const view *v, string_list *about_plots)
{
    AUTO(string_list) warnings = view_warnings(v);
    string_list_extend(&warnings, about_plots);
    string_list_free(about_plots);
    for (size_t i = 0; i < warnings.count; i++)
        cli_note("warning: %s", warnings.items[i]);
}

void cli_check_baseline(const show_options *chosen, const run_record *runs, size_t count)
{
    if (!chosen->baseline)
        return;
    for (size_t i = 0; i < count; i++)
        if (string_list_has(&runs[i].contestants, chosen->baseline))
            return;
    string_list all = {0};
    for (size_t i = 0; i < count; i++)
        for (size_t who = 0; who < runs[i].contestants.count; who++)
            if (!string_list_has(&all, runs[i].contestants.items[who]))
                string_list_add(&all, runs[i].contestants.items[who]);
    cli_die("--baseline: no contestant has the label '%s'; the labels are %s", chosen->baseline,
            quoted_command(all.items));
}

typedef struct {
    string_list from;
    const char *out;
    show_options show;
} report_options;

static void read_arguments(report_options *chosen, int argc, char **argv)
{
    AUTO(option_table)
    options = {.usage = "DIR...",
               .doc =
                   "Print the ranking of a stored run, and redraw its plots and page. Several runs "
                   "are shown "
                   "together. With --markdown no file is written, unless --out or --png asks for "
                   "one.\v"
                   "Examples:\n"
                   "  pivot report my-run --png\n"
                   "  pivot report my-run --markdown --tables speed-ups\n"
                   "  pivot report before after --out comparison"};
    OPTIONS_ADD(&options, {"--out", "DIR",
                           "Write here, and do not change the original (default: one run is "
                           "redrawn in place, and several go to a new folder in " RUNS_FOLDER ")",
                           .text = &chosen->out});
    show_options_add(&options, &chosen->show);
    chosen->from = options_parse(&options, argc, argv);
    if (chosen->from.count == 0)
        cli_die("name the folder that pivot bench wrote");
    if (string_list_has(&chosen->from, ""))
        cli_die("the name of a folder cannot be empty");
}

static bool same_folder(const char *a, const char *b)
{
    struct stat x, y;
    return stat(a, &x) == 0 && stat(b, &y) == 0 && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}

static run_record *read_runs(const string_list *folders)
{
    run_record *runs = allocate(folders->count, sizeof *runs);
    pivot_error error;
    for (size_t i = 0; i < folders->count; i++) {
        cli_require(run_folder_read(folders->items[i], &runs[i], &error), &error);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (same_folder(folders->items[earlier], folders->items[i]))
                cli_die("%s and %s are the same run", folders->items[earlier], folders->items[i]);
    }
    return runs;
}

/* Returns the folder, for the caller to free. A run that has PNG files keeps them. */
static char *redraw(const view *v, const report_options *chosen, string_list *warnings)
{
    const char *source = v->run_count == 1 ? chosen->from.items[0] : NULL;
    const char *out = chosen->out ? chosen->out : source;
    AUTO(string_list) files = source ? run_folder_files(source) : (string_list){0};
    const bool png = chosen->show.png || string_list_has(&files, "overview.png");
    cli_check_output_folder(out, "--out");
    pivot_error error;
    cli_require(run_folder_check(out, v->runs, v->run_count, png, &error), &error);
    char *folder = run_folder_write(out, v, png, false, warnings, &error);
    cli_require(folder != NULL, &error);
    return folder;
}

int command_report(int argc, char **argv)
{
    report_options chosen = {0};
    read_arguments(&chosen, argc, argv);
    const bool writes = !chosen.show.markdown || chosen.out || chosen.show.png;
    pivot_error error;
    cli_require(supervisor_start(&error), &error);
    AUTO_FREE run_record *runs = read_runs(&chosen.from);
    cli_check_baseline(&chosen.show, runs, chosen.from.count);
    for (size_t i = 0; chosen.show.baseline && i < chosen.from.count; i++)
        if (string_list_has(&runs[i].contestants, chosen.show.baseline))
            run_set_baseline(&runs[i], chosen.show.baseline);
    if (writes || chosen.show.plot)
        cli_require(plots_possible(&error), &error);

    AUTO(view) v = view_make(runs, chosen.from.count, &chosen.from);
    string_list warnings = {0};
    AUTO_FREE char *folder = writes ? redraw(&v, &chosen, &warnings) : NULL;
    show_tables(&v, &chosen.show);
    show_plots(&v, &chosen.show);
    show_warnings(&v, &warnings);
    if (folder)
        show_where(folder, &chosen.show);
    for (size_t i = 0; i < chosen.from.count; i++)
        record_free(&runs[i]);
    string_list_free(&chosen.from);
    return EXIT_FINE;
}
