/* The arguments that bench, gate, profile and pivot-gbench share: whom to measure, and on what. */
#ifndef BENCH_COMMANDS_CASE_OPTIONS_H
#define BENCH_COMMANDS_CASE_OPTIONS_H

#include "commands/bench/bench_run.h"

/* Start with all zero. */
typedef struct {
    bench_request request;
    string_list contestants;
    string_list given; /* the options that were read, but for the limits, to repeat the run with */
} case_options;

/* Argp children whose input is a case_options. */
extern const struct argp cli_cases, cli_gate_cases, cli_profile_cases;

/* The value of --mode, for a command that has the modes up to `last`. */
timing_mode cli_mode(const char *text, timing_mode last);

void case_options_free(case_options *options);

#endif
