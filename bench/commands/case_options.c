#include "commands/case_options.h"

#include "commands/cli.h"

#include <stdlib.h>

static void read_sizes(void *sizes, const char *text)
{
    pivot_error error;
    if (!size_list_parse(sizes, text, &error))
        cli_die("--sizes: %s", error.message);
}

static void read_workloads(void *workloads, const char *text)
{
    pivot_error error;
    if (!workload_list_parse(workloads, text, &error))
        cli_die("--workloads: %s", error.message);
}

void case_options_add(option_table *t, case_options *chosen, const char *sizes_help)
{
    case_request *cases = &chosen->request.cases;
    const size_t first = t->count;
    OPTIONS_ADD(t, {"--sizes", "SIZES", sizes_help, .read = read_sizes, .place = &cases->sizes},
                {"--workloads", "LIST",
                 "A comma list of FAMILY, FAMILY:DENSITY or FAMILY:A..B:STEP (default: standard)",
                 .read = read_workloads, .place = &cases->workloads},
                {"--boards", "FILE",
                 "Use these boards instead; - is standard input. Repeat it for several workloads",
                 .list = &cases->files},
                {"--path", NULL, "Measure the solve that returns the route, and replay the route",
                 .flag = &chosen->request.method.path},
                option_seed(&cases->seed, "Chooses the boards (default 0)"));
    for (size_t i = first; i < t->count; i++)
        t->items[i].given = &chosen->given;
    OPTIONS_ADD(t, option_build(&chosen->build.commands, 0));
    options_add_limits(t, &chosen->request.method.limits);
}

cli_option case_option_any_board(case_options *chosen)
{
    return (cli_option){"--any-board", NULL,
                        "Give solutions and commands the boards that the judge would not, such as "
                        "sides over 100",
                        .flag = &chosen->request.any_board, .given = &chosen->given};
}

void case_options_add_for_bench(option_table *t, case_options *chosen)
{
    case_options_add(t, chosen, SIZES_HELP("ten from 5 to 100"));
    OPTIONS_ADD(t, case_option_any_board(chosen),
                {"--quick", NULL, "Fewer and shorter samples, and by default sizes 10, 30 and 100",
                 .flag = &chosen->request.sampling.quick, .given = &chosen->given});
}

cli_option case_option_mode(case_options *chosen, bool with_process, const char *help)
{
    static const char *names[2][MODE_COUNT + 1];
    for (timing_mode mode = 0; mode < (with_process ? MODE_COUNT : MODE_PROCESS); mode++)
        names[with_process][mode] = mode_name(mode);
    return (cli_option){"--mode",
                        "MODE",
                        help,
                        .choice = &chosen->mode,
                        .choices = names[with_process],
                        .given = &chosen->given};
}

void case_options_parse(const option_table *t, case_options *chosen, int argc, char **argv)
{
    chosen->mode = -1;
    chosen->contestants = options_parse(t, argc, argv);
    const case_request *cases = &chosen->request.cases;
    if (cases->files.count && (cases->sizes.count || cases->workloads.count))
        cli_die("--boards takes the place of --sizes and --workloads: give one or the other");
    if ((chosen->request.method.mode_asked = chosen->mode >= 0))
        chosen->request.method.mode = (timing_mode)chosen->mode;
}

void case_options_free(case_options *chosen)
{
    free(chosen->request.cases.sizes.items);
    workload_list_free(&chosen->request.cases.workloads);
    string_list_free(&chosen->request.cases.files);
    string_list_free(&chosen->contestants);
    string_list_free(&chosen->given);
    build_request_free(&chosen->build);
}
