/* The arguments that bench, gate, profile and pivot-gbench share: whom to measure, and on what. */
#ifndef BENCH_COMMANDS_CASE_OPTIONS_H
#define BENCH_COMMANDS_CASE_OPTIONS_H

#include "commands/bench/bench_run.h"
#include "commands/options.h"
#include "roster/roster.h"

/* Start with all zero. */
typedef struct {
    bench_request request;
    int mode; /* as --mode gives it, on its way into the request */
    string_list contestants;
    build_request build;
    string_list given; /* the options that were read, but for the limits and --build, to repeat the
                          run with */
} case_options;

/* The boards, --path, --build and the limits. `sizes_help` is from SIZES_HELP. */
void case_options_add(option_table *t, case_options *chosen, const char *sizes_help);
#define SIZES_HELP(usual) "A comma list of N, RxC or A..B:STEP (default: " usual ")"

/* Those of bench and pivot-gbench: the same, --any-board and --quick. */
void case_options_add_for_bench(option_table *t, case_options *chosen);

cli_option case_option_any_board(case_options *chosen);

/* `with_process` is whether the command has that mode. */
cli_option case_option_mode(case_options *chosen, bool with_process, const char *help);

/* options_parse, whose words are the contestants. */
void case_options_parse(const option_table *t, case_options *chosen, int argc, char **argv);

void case_options_free(case_options *options);

#endif
