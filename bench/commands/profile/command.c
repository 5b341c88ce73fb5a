/* pivot profile */
#include "base/file_set.h"
#include "base/files.h"
#include "base/path.h"
#include "commands/case_options.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/profile/output.h"
#include "document/overwrite.h"
#include "measure/instructions.h"
#include "process/supervisor.h"
#include "roster/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    case_options cases;
    profile_view view;
    size_t boards;
    const char *keep, *out;
    bool json;
} profile_options;

enum { USUAL_TOP = 10 };

static void read_arguments(profile_options *chosen, int argc, char **argv)
{
    int order = COST_INSTRUCTIONS;
    AUTO(option_table)
    options = {
        .usage = "CONTESTANT\nOLD NEW",
        .doc =
            "Show where a solver's instructions, cache misses and branch mispredictions go, by "
            "function and by source line. Callgrind counts the first and simulates the others. The "
            "CONTESTANT is a built-in solver, or is written in C or C++. Two are shown side by "
            "side, with the largest difference first.\v"
            "Examples:\n"
            "  pivot profile auto --workloads maze\n"
            "  pivot profile mine.c@HEAD mine.c --workloads maze\n"
            "  pivot profile mine.c --sizes 50 --sort mispredictions --keep kept\n\n"
            "Exits with 1 if the contestant fails on one of the boards."};
    OPTIONS_ADD(
        &options,
        {"--count", "N", "Boards of each workload at each size (default 16)",
         .integer = &chosen->boards, .least = 1, .most = 10000},
        {"--sort", "COST",
         "instructions (the default), l1-misses, last-level-misses or mispredictions",
         .choice = &order, .choices = cost_option_names},
        {"--top", "N", "Show this many functions and lines (default 10)",
         .integer = &chosen->view.most_rows, .least = 1, .most = 100000},
        {"--keep", "DIR",
         "Leave DIR/benchmark, an executable for perf, gdb and Google Benchmark's own tools",
         .text = &chosen->keep},
        {"--out", "FILE",
         "The file for KCachegrind (default: callgrind.out.LABEL, in DIR if that is given)",
         .text = &chosen->out},
        {"--json", NULL, "Print JSON, with every function and line, and no tables",
         .flag = &chosen->json});
    case_options_add(&options, &chosen->cases, SIZES_HELP("100"));
    case_options_parse(&options, &chosen->cases, argc, argv);
    chosen->view.order = (cost_kind)order;
    const size_t count = chosen->cases.contestants.count;
    if (count != 1 && count != SIDES)
        cli_die(
            "name one contestant, as in `pivot profile my.c --workloads maze`, or two to compare");
    if (count == SIDES && (chosen->keep || chosen->out))
        cli_die("--keep and --out are for one contestant: profile each by itself");
    if (chosen->boards && chosen->cases.request.cases.files.count)
        cli_die("--count is for generated boards; with --boards, all of them are counted");
}

/* Without the label's dots, so that the file does not pass for a source file. */
static char *usual_file(const char *folder, const char *label)
{
    AUTO_FREE char *name = text_format("%.200s", label);
    for (char *c = name; *c; c++)
        if (isascii(*c) && !isalnum((unsigned char)*c))
            *c = '-';
    return text_format("%s%scallgrind.out.%s", folder ? folder : "", folder ? "/" : "", name);
}

static bool is_callgrind_file(const char *path)
{
    return file_starts_like(path, CALLGRIND_FIRST_LINE "*\ncreator: pivot*");
}

static const output_kind callgrind_output = {"an earlier file of pivot profile",
                                             "callgrind.out.mine", is_callgrind_file};

static void check_outputs(const profile_options *chosen, const char *executable)
{
    cli_check_output(chosen->out, &callgrind_output, "--out");
    cli_check_output_folder(chosen->keep, "--keep");
    if (!executable)
        return;
    pivot_error error;
    cli_require(file_set_can_write(chosen->keep, &error), &error);
    if (safe_file_replaces_data(executable) && !profile_is_kept(executable))
        cli_die("%s was not written by --keep: move it, or choose another folder", executable);
}

static void write_callgrind_file(const profile *p, const char *path)
{
    pivot_error error;
    safe_file file;
    cli_require(safe_file_open(&file, path, &error), &error);
    AUTO_FREE char *title =
        text_format("%s, summed over %zu boards", p->who->label, p->total.boards);
    callgrind_write(&p->data, title, file.stream);
    cli_require(safe_file_commit(&file, &error), &error);
}

static void note_missing_lines(const profile *p)
{
    if (p->lines.count == 0)
        cli_note("%s has no line tables: build it with -g to see its lines", p->who->label);
}

static void conclude(profile *p, const profile_options *chosen, const char *file,
                     const char *executable)
{
    pivot_error error;
    char vector_path[16];
    cli_require(counter_vector_path(vector_path, sizeof vector_path, &error), &error);
    hot_spots_sort(&p->functions, chosen->view.order);
    hot_spots_sort(&p->lines, chosen->view.order);
    document out = cli_document(false);
    if (chosen->json)
        cli_print_json(profile_json(p, vector_path));
    else
        profile_write(&out, p, &chosen->view, vector_path);
    cli_flush();
    note_missing_lines(p);

    cli_require(!chosen->keep || folder_make(chosen->keep, &error), &error);
    write_callgrind_file(p, file);
    cli_note("KCachegrind opens %s", file);
    if (executable) {
        cli_require(profile_keep(p, executable, &error), &error);
        cli_note("%s runs it under Google Benchmark", executable);
    }
}

static int profile_one(const profile_options *chosen, const profile_request *request,
                       const contestant *who, const char *executable)
{
    AUTO_FREE char *file =
        chosen->out ? text_copy(chosen->out) : usual_file(chosen->keep, who->label);
    if (safe_file_replaces_data(file) && !is_callgrind_file(file))
        cli_die("%s is not %s: move it, or choose another with --out", file, callgrind_output.name);
    pivot_error error;
    AUTO(profile) p = {0};
    cli_require(profile_run(&p, request, who, &cli_progress, &error), &error);
    cli_progress_clear();
    if (p.finding)
        cli_note("%s", p.finding);
    else
        conclude(&p, chosen, file, executable);
    return p.finding ? EXIT_FINDING : EXIT_FINE;
}

static int profile_two(const profile_options *chosen, const profile_request *request,
                       const contestant *who)
{
    pivot_error error;
    char vector_path[16];
    AUTO_BY(difference_free) profile_difference diff = {0};
    cli_require(difference_run(&diff, request, (const contestant *[]){&who[OLD], &who[NEW]},
                               &cli_progress, &error),
                &error);
    cli_progress_clear();
    for (int side = 0; side < SIDES; side++)
        if (diff.sides[side].finding)
            cli_note("%s", diff.sides[side].finding);
    if (diff.sides[OLD].finding || diff.sides[NEW].finding)
        return EXIT_FINDING;
    cli_require(counter_vector_path(vector_path, sizeof vector_path, &error), &error);
    difference_sort(&diff, chosen->view.order);
    document out = cli_document(false);
    if (chosen->json) {
        cli_print_json(difference_json(&diff, vector_path));
    } else {
        difference_write_totals(&out, &diff, vector_path);
        difference_write_spots(&out, &diff, &chosen->view, "");
    }
    cli_flush();
    for (int side = 0; side < SIDES; side++)
        note_missing_lines(&diff.sides[side]);
    return EXIT_FINE;
}

int command_profile(int argc, char **argv)
{
    profile_options chosen = {.view.most_rows = USUAL_TOP, .cases.build.describes_variables = true};
    read_arguments(&chosen, argc, argv);
    cli_isa();
    AUTO_FREE char *executable = chosen.keep ? text_format("%s/benchmark", chosen.keep) : NULL;
    check_outputs(&chosen, executable);
    const string_list *words = &chosen.cases.contestants;
    pivot_error error;
    AUTO_BY(roster_close) roster who = {0};
    cli_require(supervisor_start(&error) &&
                    roster_open_each(&who, words->items, words->count, &chosen.cases.build,
                                     &cli_progress, &error),
                &error);
    cli_note_remarks(&who);
    const profile_request request = {.cases = chosen.cases.request.cases,
                                     .method = chosen.cases.request.method,
                                     .boards = chosen.boards};
    const int status = who.count == SIDES ? profile_two(&chosen, &request, who.items)
                                          : profile_one(&chosen, &request, who.items, executable);
    case_options_free(&chosen.cases);
    return status;
}
