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
#include "run/choice.h"

#include <string.h>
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

static const char *const scale_names[] = {"log", "linear", NULL};

void show_options_add(option_table *t, show_options *chosen)
{
    chosen->scale = -1;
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
                {"--png", NULL, "Write each plot as PNG as well as SVG", .flag = &chosen->look.png},
                {"--pdf", NULL, "Write each plot as PDF too, 3.5 inches wide or a little more",
                 .flag = &chosen->look.pdf},
                {"--title", "TEXT",
                 "Put this above each plot and on the page; with '' the plots have no heading",
                 .text = &chosen->look.title},
                {"--scale", "SCALE", "The plots' axes: " OPTION_CHOICES " (default log)",
                 .choice = &chosen->scale, .choices = scale_names});
}

plot_look show_look(const show_options *chosen, const run_record *runs)
{
    plot_look look = chosen->look;
    const char *scale = chosen->scale >= 0
                            ? scale_names[chosen->scale]
                            : json_string_value(json_object_get(runs->facts, "scale"));
    look.title = look.title ? look.title : json_string_value(json_object_get(runs->facts, "title"));
    look.is_linear = scale && strcmp(scale, "linear") == 0;
    return look;
}

void show_keep_look(const show_options *chosen, run_record *run)
{
    if (chosen->look.title)
        json_object_set_new(run->facts, "title", quoted_json(chosen->look.title));
    if (chosen->scale >= 0)
        json_object_set_new(run->facts, "scale", json_string(scale_names[chosen->scale]));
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
    string_list only, workloads, sizes;
    const char *out;
    show_options show;
} report_options;

static void read_arguments(report_options *chosen, int argc, char **argv)
{
    AUTO(option_table)
    options = {
        .usage = "DIR...",
        .doc =
            "Print the ranking of a stored run, and redraw its plots and page. Several runs "
            "are shown "
            "together. With --markdown no file is written, unless --out, --png or --pdf asks for "
            "one.\v"
            "Examples:\n"
            "  pivot report my-run --png\n"
            "  pivot report my-run --only bfs,bitset --workloads maze --title Mazes --pdf\n"
            "  pivot report my-run --markdown --tables speed-ups\n"
            "  pivot report before after --out comparison"};
    OPTIONS_ADD(&options,
                {"--out", "DIR",
                 "Write here, and do not change the original (default: one run is "
                 "redrawn in place, and several go to a new folder in " RUNS_FOLDER ")",
                 .text = &chosen->out},
                {"--only", "LABELS", "Show only these contestants; the stored run stays whole",
                 .list = &chosen->only},
                {"--workloads", "LIST", "Show only these workloads", .list = &chosen->workloads},
                {"--sizes", "SIZES", "Show only these sizes", .list = &chosen->sizes});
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

/* Oldest first. Runs of one date keep their order. */
static void sort_by_date(run_record *runs, string_list *folders)
{
    for (size_t i = 1; i < folders->count; i++) {
        for (size_t k = i; k > 0; k--) {
            AUTO_FREE char *earlier = run_fact(&runs[k - 1], "date");
            AUTO_FREE char *later = run_fact(&runs[k], "date");
            if (!earlier || (later && strcmp(earlier, later) <= 0))
                break;
            const run_record run = runs[k];
            char *folder = folders->items[k];
            runs[k] = runs[k - 1];
            folders->items[k] = folders->items[k - 1];
            runs[k - 1] = run;
            folders->items[k - 1] = folder;
        }
    }
}

static run_record *choose_parts(const report_options *chosen, const run_record *runs)
{
    const size_t count = chosen->from.count;
    const struct {
        const char *option;
        const string_list *texts;
        bool (*add)(run_choice *, const char *, const run_record *, size_t, pivot_error *);
    } options[] = {{"--only", &chosen->only, choice_add_labels},
                   {"--workloads", &chosen->workloads, choice_add_workloads},
                   {"--sizes", &chosen->sizes, choice_add_sizes}};
    AUTO(run_choice) choice = {0};
    pivot_error error;
    for (size_t i = 0; i < COUNT_OF(options); i++)
        for (char **text = options[i].texts->items; text && *text; text++)
            if (!options[i].add(&choice, *text, runs, count, &error))
                cli_die("%s: %s", options[i].option, error.message);
    run_record *parts = allocate(count, sizeof *parts);
    bool has_baseline = !chosen->show.baseline;
    for (size_t i = 0; i < count; i++) {
        parts[i] = choice_apply(&choice, &runs[i]);
        if (parts[i].contestants.count == 0 || parts[i].case_count == 0)
            cli_die("%s has no result that --only, --workloads and --sizes all choose",
                    chosen->from.items[i]);
        has_baseline =
            has_baseline || string_list_has(&parts[i].contestants, chosen->show.baseline);
    }
    if (!has_baseline)
        cli_die("--only leaves out the baseline %s: add it there", chosen->show.baseline);
    return parts;
}

/* Returns the folder, for the caller to free. A run that has PNG or PDF files keeps them. */
static char *redraw(const run_record *runs, view *shown, const report_options *chosen,
                    string_list *warnings)
{
    const char *source = shown->run_count == 1 ? chosen->from.items[0] : NULL;
    const char *out = chosen->out ? chosen->out : source;
    AUTO(string_list) files = source ? run_folder_files(source) : (string_list){0};
    shown->look.png |= string_list_has(&files, "overview.png");
    shown->look.pdf |= string_list_has(&files, "overview.pdf");
    cli_check_output_folder(out, "--out");
    pivot_error error;
    cli_require(run_folder_check(out, shown->runs, shown->run_count, shown->look, &error), &error);
    AUTO(view) whole = view_make(runs, shown->run_count, &chosen->from);
    char *folder = run_folder_write(out, &whole, shown, false, warnings, &error);
    cli_require(folder != NULL, &error);
    return folder;
}

static void report(const report_options *chosen, const run_record *runs, const run_record *parts)
{
    const bool writes =
        !chosen->show.markdown || chosen->out || chosen->show.look.png || chosen->show.look.pdf;
    pivot_error error;
    if (writes || chosen->show.plot)
        cli_require(plots_possible(&error), &error);
    AUTO(view) v = view_make(parts, chosen->from.count, &chosen->from);
    v.look = show_look(&chosen->show, runs);
    string_list warnings = {0};
    AUTO_FREE char *folder = writes ? redraw(runs, &v, chosen, &warnings) : NULL;
    show_tables(&v, &chosen->show);
    show_plots(&v, &chosen->show);
    show_warnings(&v, &warnings);
    if (folder)
        show_where(folder, &chosen->show);
}

int command_report(int argc, char **argv)
{
    report_options chosen = {0};
    read_arguments(&chosen, argc, argv);
    pivot_error error;
    cli_require(supervisor_start(&error), &error);
    AUTO_FREE run_record *runs = read_runs(&chosen.from);
    sort_by_date(runs, &chosen.from);
    cli_check_baseline(&chosen.show, runs, chosen.from.count);
    for (size_t i = 0; chosen.show.baseline && i < chosen.from.count; i++)
        if (string_list_has(&runs[i].contestants, chosen.show.baseline))
            run_set_baseline(&runs[i], chosen.show.baseline);
    AUTO_FREE run_record *parts = choose_parts(&chosen, runs);
    report(&chosen, runs, parts);
    for (size_t i = 0; i < chosen.from.count; i++) {
        record_free(&runs[i]);
        record_free(&parts[i]);
    }
    string_list *const lists[] = {&chosen.from, &chosen.only, &chosen.workloads, &chosen.sizes};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        string_list_free(lists[i]);
    return EXIT_FINE;
}
