#include "commands/bench/gbench/driver.h"

#include "base/memory.h"
#include "commands/case_options.h"
#include "commands/cli.h"
#include "measure/layout.h"
#include "measure/load.h"
#include "process/supervisor.h"
#include "roster/roster.h"

#include <stdlib.h>

/* One program has one run, and Google Benchmark's help has no context. */
static struct {
    case_options options;
    roster roster;
    bench_run run;
    pivot_error error;
    string_list names;
    size_t *figures; /* of each benchmark, counted case by case */
    size_t *iterations;
    size_t repetitions, findings_told;
} the;

static option_table our_options(void)
{
    option_table options = {
        .usage = "[CONTESTANT...]",
        .doc =
            "Time contestants in warm mode under Google Benchmark's own flags. A benchmark is "
            "named "
            "CONTESTANT/WORKLOAD/ROWSxCOLS, and an iteration is one solve. Read the Time column: "
            "CPU is only that of this program, which waits for the contestant's.\v"
            "Example:\n"
            "  pivot-gbench bfs wavefront --sizes 100 --benchmark_filter=maze\n\n"
            "Google Benchmark's flags:"};
    case_options_add_for_bench(&options, &the.options);
    return options;
}

void driver_help(void)
{
    AUTO(option_table) options = our_options();
    options_print_help(&options, "pivot-gbench");
}

static void tell_findings(void)
{
    cli_progress_clear();
    while (the.findings_told < the.run.record.findings.count)
        cli_note("%s", the.run.record.findings.items[the.findings_told++]);
}

/* Every repetition has new boards, a new layout and a new process. */
static const char *solve(void *context, size_t benchmark, size_t solves, double *seconds)
{
    bench_run *b = context;
    const size_t c = the.figures[benchmark] / the.roster.count;
    const size_t who = the.figures[benchmark] % the.roster.count;
    const figure *f = bench_figure(b, c, who);
    double ns = 0;
    if (figure_is_ok(f)) {
        const board_case *at = &b->cases.items[c];
        AUTO(case_boards) boards = {0};
        const size_t wanted = stats_count((double)solves, case_boards_needed(at->size));
        cli_require(case_boards_draw(&boards, at, ++the.repetitions, wanted, &the.error),
                    &the.error);
        entrant e = bench_entrant(b, c, who);
        load_probe();
        layouts_shuffle(b->method.layouts, 1);
        sampler_use(e.sampler, &boards.set, boards.warm_up_count, boards.has_repeats);
        sample_status status = sampler_warm_up(e.sampler, 0);
        status = status ? status
                        : sampler_time(e.sampler, boards.warm_up_count,
                                       case_boards_measured(&boards), solves, &ns);
        sampler_renew(e.sampler, 0);
        sampler_next_case(e.sampler);
        turns_take_status(&e, status, &boards, &the.error);
        cli_require(bench_take_status(b, c, who, &e), &the.error);
        tell_findings();
    }
    *seconds = ns * 1e-9;
    return figure_is_ok(f) ? NULL : figure_status(f);
}

gbench_round driver_open(int argc, char **argv)
{
    cli_begin(argv[0] = "pivot-gbench");
    AUTO(option_table) options = our_options();
    case_options_parse(&options, &the.options, argc, argv);
    cli_isa();
    const string_list *specs = &the.options.contestants;
    bench_request *request = &the.options.request;
    request->method.mode_asked = true;
    request->method.mode = MODE_WARM;
    cli_require(supervisor_start(&the.error) &&
                    roster_open(&the.roster, specs->items, specs->count, &the.options.build,
                                &cli_progress, &the.error) &&
                    bench_open(&the.run, request, &the.roster, &cli_progress, &the.error) &&
                    bench_prepare(&the.run),
                &the.error);
    tell_findings();
    the.figures = allocate(the.run.cases.count * the.roster.count, sizeof *the.figures);
    the.iterations = allocate(the.run.cases.count * the.roster.count, sizeof *the.iterations);
    for (size_t i = 0; i < the.run.cases.count * the.roster.count; i++) {
        const size_t c = i / the.roster.count, who = i % the.roster.count;
        if (figure_is_ok(bench_figure(&the.run, c, who))) {
            the.figures[the.names.count] = i;
            const board_case *at = &the.run.cases.items[c];
            /* A processor would learn a file's boards if they came round again. */
            the.iterations[the.names.count] = case_is_from_file(at) ? at->boards.count : 0;
            string_list_take(&the.names,
                             sample_name(the.roster.items[who].label, at->name, at->size));
        }
    }
    return (gbench_round){.count = the.names.count,
                          .names = the.names.items,
                          .iterations = the.iterations,
                          .solve = solve,
                          .context = &the.run};
}

int driver_close(const char *trouble)
{
    const bool found_fault = the.run.record.findings.count > 0;
    if (trouble && (the.names.count > 0 || !found_fault))
        cli_die("%s", trouble);
    AUTO_FREE char *warning = load_warning(load_share());
    if (warning)
        cli_note("warning: %s", warning);
    free(the.figures);
    free(the.iterations);
    string_list_free(&the.names);
    bench_close(&the.run);
    roster_close(&the.roster);
    case_options_free(&the.options);
    return cli_end(found_fault ? EXIT_FINDING : EXIT_FINE);
}
