/* pivot bench */
#include "base/path.h"
#include "base/shareable.h"
#include "commands/bench/gbench_round.h"
#include "commands/case_options.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/report.h"
#include "process/supervisor.h"
#include "report/export.h"
#include "report/folder.h"
#include "report/plots.h"
#include "roster/form.h"
#include "roster/roster.h"
#include "run/stored.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    case_options cases;
    show_options show;

    bool json;
    const char *out;
} bench_options;

static void read_compiler(void *place, const char *text)
{
    bench_options *chosen = place;
    string_list_add(&chosen->cases.build.compilers, text);
    string_list_take(&chosen->cases.given, text_format("--compiler=%s", text));
}

static void read_precision(void *precision, const char *text)
{
    *(double *)precision = option_percent("--precision", text, 0.1, 100);
}

static void read_arguments(bench_options *chosen, int argc, char **argv)
{
    sampling_request *sampling = &chosen->cases.request.sampling;
    AUTO(option_table)
    options = {
        .usage = "[CONTESTANT...]",
        .doc =
            "Verify and time contestants, print a ranking, and write the figures with plots and a "
            "page. A CONTESTANT is a built-in solver, a source file, a Markdown post, a folder, "
            "main.c+heap.c, solver.so, libsolver.a, FILE@REVISION, FILE@A..B or cmd:COMMAND, and "
            "NAME= before "
            "it "
            "gives it a label. With none, the built-ins run.\v"
            "Examples:\n"
            "  pivot bench --quick\n"
            "  pivot bench bfs wavefront --workloads maze --plot\n"
            "  pivot bench mine.cpp bfs --sizes 20..100:20 --workloads maze,uniform:0.20\n"
            "  pivot bench my.c --compiler 'gcc -O3' --compiler 'clang -O3'\n"
            "  pivot bench my.c@v1..HEAD --sizes 100 --workloads maze\n"
            "  pivot bench --boards boards.txt --mode cold --out my-run\n\n"
            "Exits with 1 if any contestant has a verdict other than ok."};
    OPTIONS_ADD(
        &options,
        case_option_mode(
            &chosen->cases, true,
            "warm: the solve call in a running process (the default, where every contestant allows "
            "it); cold: the first call in a fresh process; process: the whole command"),
        {"--compiler", "COMMAND",
         "Build each C or C++ file with this command and its flags, such as 'clang -O3'; repeat it "
         "to compare several",
         .read = read_compiler, .place = chosen},
        {"--precision", "PERCENT",
         "Sample each case until its speed-ups are known to within this, either way (default: 2, "
         "as "
         "far as the time allows)",
         .read = read_precision, .place = &sampling->precision, .given = &chosen->cases.given},
        {"--seconds", "T",
         "Take samples for at most T seconds (default: 2 to 15, but nine rounds; with --precision, "
         "600)",
         .number = &sampling->seconds, .low = 0.001, .high = 1e6, .given = &chosen->cases.given},
        {"--json", NULL, "Print each row of results.csv as a line of JSON, and no table",
         .flag = &chosen->json},
        {"--out", "DIR",
         "Write the run here, replacing an earlier one (default: a new folder in " RUNS_FOLDER ")",
         .text = &chosen->out});
    case_options_add_for_bench(&options, &chosen->cases);
    show_options_add(&options, &chosen->show);
    case_options_parse(&options, &chosen->cases, argc, argv);
    if (chosen->json && (chosen->show.plot || chosen->show.markdown || chosen->show.tables))
        cli_die("--json prints only JSON, so it cannot go with --plot, --markdown or --tables");
}

static void require_tools(timing_mode mode)
{
    pivot_error error;
    cli_require(plots_possible(&error), &error);
    if (mode == MODE_PROCESS)
        cli_require(process_require("hyperfine", "hyperfine", &error), &error);
}

/* The arguments that shape the figures. */
static string_list arguments_to_repeat(const case_options *cases)
{
    const run_limits limits = cases->request.method.limits;
    string_list arguments = {0};
    AUTO(string_list) words = {0};
    bool dashed = false; /* a contestant's name would be taken for an option */
    for (size_t i = 0; i < cases->contestants.count; i++) {
        string_list_take(&words, form_without_absolute_paths(cases->contestants.items[i]));
        dashed |= *words.items[i] == '-';
    }
    if (!dashed)
        string_list_extend(&arguments, &words);
    string_list_extend(&arguments, &cases->given);
    if (limits.seconds != DEFAULT_TIME_LIMIT)
        string_list_take(&arguments, text_format("--time-limit=%g", limits.seconds));
    if (limits.memory_mib != DEFAULT_MEMORY_LIMIT)
        string_list_take(&arguments, text_format("--memory-limit=%zu", limits.memory_mib));
    if (dashed) {
        string_list_add(&arguments, "--");
        string_list_extend(&arguments, &words);
    }
    return arguments;
}

static void describe(bench_run *b, pivot_isa isa, const case_options *cases)
{
    AUTO(string_list) arguments = arguments_to_repeat(cases);
    bench_describe(b, isa, &cases->build.commands, arguments.items);
    examples_keep(&b->record, &b->cases);
}

static void print_results(const view *v, const bench_options *chosen, string_list *warnings)
{
    const run_record *run = v->runs;
    const bool json = chosen->json;
    cli_progress_clear();
    if (!json)
        show_tables(v, &chosen->show);
    for (size_t c = 0; json && c < run->case_count; c++)
        for (size_t who = 0; who < run->contestants.count; who++)
            cli_print_json(export_row(v, 0, c, who));
    if (fflush(stdout) != 0)
        cli_write_failed("standard output");
    for (size_t i = 0; i < run->findings.count; i++)
        cli_note("%s", run->findings.items[i]);
    show_warnings(v, warnings);
}

/* The folder comes first, so that a closed pipe does not cost the run; the figures are printed
 * even if the folder fails. */
static int conclude(const run_record *run, const bench_options *chosen)
{
    if (!record_has_times(run) && run->findings.count == 0)
        cli_die("nothing was timed: every case was skipped");
    pivot_error error;
    progress_step(&cli_progress, 1, "drawing");
    AUTO(view) v = view_make(run, 1, NULL);
    v.look = show_look(&chosen->show, run);
    string_list warnings = {0};
    AUTO_FREE char *folder = run_folder_write(chosen->out, &v, &v, true, &warnings, &error);
    print_results(&v, chosen, &warnings);
    cli_require(folder != NULL, &error);
    show_plots(&v, &chosen->show);
    show_where(folder, &chosen->show);
    return run->findings.count ? EXIT_FINDING : EXIT_FINE;
}

int bench_main(int argc, char **argv, gbench_runner *gbench)
{
    cli_begin(argv[0] = "pivot bench");
    bench_options chosen = {0};
    read_arguments(&chosen, argc, argv);
    const pivot_isa isa = cli_isa();
    const string_list *specs = &chosen.cases.contestants;
    cli_check_output_folder(chosen.out, "--out");

    pivot_error error;
    AUTO_BY(roster_close) roster who = {0};
    bench_run b;
    cli_require(supervisor_start(&error) &&
                    roster_open(&who, specs->items, specs->count, &chosen.cases.build,
                                &cli_progress, &error) &&
                    bench_open(&b, &chosen.cases.request, &who, &cli_progress, &error) &&
                    run_folder_check(chosen.out, &b.record, 1, chosen.show.look, &error),
                &error);
    cli_note_remarks(&who);
    AUTO_FREE char *baseline = chosen.show.baseline ? text_copy(chosen.show.baseline) : NULL;
    make_shareable(&baseline); /* as the labels are */
    chosen.show.baseline = baseline;
    cli_check_baseline(&chosen.show, &b.record, 1);
    if (chosen.show.baseline)
        run_set_baseline(&b.record, chosen.show.baseline);
    require_tools(b.record.mode);
    cli_require(bench_prepare(&b) && bench_measure(&b, gbench), &error);

    if (chosen.show.baseline)
        STRING_LIST_ADD(&chosen.cases.given, "--baseline", chosen.show.baseline);
    describe(&b, isa, &chosen.cases);
    show_keep_look(&chosen.show, &b.record);
    const int status = conclude(&b.record, &chosen);
    bench_close(&b);

    case_options_free(&chosen.cases);
    return cli_end(status);
}

int command_bench(int argc, char **argv)
{
    pivot_error error;
    char *program = path_of_program("pivot-gbench", &error);
    cli_require(program != NULL, &error);
    string_list command = {0};
    STRING_LIST_ADD(&command, program, AS_PIVOT_BENCH);
    for (int i = 1; i < argc; i++)
        string_list_add(&command, argv[i]);
    execv(program, command.items);
    cli_die("cannot start %s: %s", program, strerror(errno));
}
