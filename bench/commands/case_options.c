#include "commands/case_options.h"

#include "commands/cli.h"

#include <stdlib.h>

enum { SIZES = 0x200, WORKLOADS, BOARDS, SEED, QUICK, PATH };

// clang-format off
#define BOARD_OPTIONS(usual_sizes) \
    {"sizes", SIZES, "SIZES", 0, \
     "A comma list of N, RxC or A..B:STEP (default: " usual_sizes ")", 0}, \
    {"workloads", WORKLOADS, "LIST", 0, \
     "A comma list of FAMILY, FAMILY:DENSITY or FAMILY:A..B:STEP (default: standard)", 0}, \
    {"boards", BOARDS, "FILE", 0, \
     "Use these boards instead; - is standard input. Repeat it for several workloads", 0}, \
    {"path", PATH, NULL, 0, "Measure the solve that returns the route, and replay the route", 0}, \
    {"seed", SEED, "S", 0, "Chooses the boards (default 0)", 0}
// clang-format on

static const struct argp_option options[] = {
    BOARD_OPTIONS("ten from 5 to 100"),
    {"quick", QUICK, NULL, 0, "Fewer and shorter samples, and by default sizes 10, 30 and 100", 0},
    {0}};

static const struct argp_option gate_options[] = {
    BOARD_OPTIONS("100"),
    {"quick", QUICK, NULL, 0, "Check the answers on fewer boards first, as for a git hook", 0},
    {0}};

static const struct argp_option profile_options[] = {BOARD_OPTIONS("100"), {0}};

static error_t parse(int key, char *text, struct argp_state *state)
{
    case_options *chosen = state->input;
    case_request *request = &chosen->request.cases;
    pivot_error error;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &chosen->request.method.limits;
        return 0;
    case SIZES:
        if (!size_list_parse(&request->sizes, text, &error))
            cli_die("--sizes: %s", error.message);
        STRING_LIST_ADD(&chosen->given, "--sizes", text);
        return 0;
    case WORKLOADS:
        if (!workload_list_parse(&request->workloads, text, &error))
            cli_die("--workloads: %s", error.message);
        STRING_LIST_ADD(&chosen->given, "--workloads", text);
        return 0;
    case BOARDS:
        string_list_add(&request->files, text);
        STRING_LIST_ADD(&chosen->given, "--boards", text);
        return 0;
    case SEED:
        request->seed = cli_integer("--seed", text, 0, UINT64_MAX);
        STRING_LIST_ADD(&chosen->given, "--seed", text);
        return 0;
    case PATH:
        chosen->request.method.path = true;
        string_list_add(&chosen->given, "--path");
        return 0;
    case QUICK:
        chosen->request.quick = true;
        string_list_add(&chosen->given, "--quick");
        return 0;
    case ARGP_KEY_ARG:
        string_list_add(&chosen->contestants, text);
        return 0;
    case ARGP_KEY_END:
        if (request->files.count && (request->sizes.count || request->workloads.count))
            cli_die("--boards takes the place of --sizes and --workloads: give one or the other");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_child children[] = {{.argp = &cli_limits}, {0}};

const struct argp cli_cases = {
    .options = options, .parser = parse, .args_doc = "[CONTESTANT...]", .children = children};

const struct argp cli_gate_cases = {.options = gate_options, .parser = parse, .children = children};

const struct argp cli_profile_cases = {
    .options = profile_options, .parser = parse, .children = children};

timing_mode cli_mode(const char *text, timing_mode last)
{
    const char *names[MODE_COUNT + 1] = {0};
    for (timing_mode mode = 0; mode <= last; mode++)
        names[mode] = mode_name(mode);
    return (timing_mode)cli_choice("--mode", text, names);
}

void case_options_free(case_options *chosen)
{
    free(chosen->request.cases.sizes.items);
    workload_list_free(&chosen->request.cases.workloads);
    string_list_free(&chosen->request.cases.files);
    string_list_free(&chosen->contestants);
    string_list_free(&chosen->given);
}
