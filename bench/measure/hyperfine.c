#include "measure/hyperfine.h"

#include "base/files.h"
#include "base/quote.h"
#include "base/scratch.h"
#include "process/process.h"
#include "process/run.h"
#include "session/command_run.h"

#include <string.h>

enum { HYPERFINE_MIB = 64 };

/* Version 1 has `median` and `exit_codes`. Version 2 has a `summary`, and `measurements`. */
bool hyperfine_outcome(const json_t *output, outcome *result, pivot_error *error)
{
    json_t *entry = json_array_get(json_object_get(output, "results"), 0), *runs, *run;
    double seconds;
    const char *unit = "second";
    const bool version_2 =
        json_unpack(entry, "{s:{s:{s:F,s?s}},s:o}", "summary", "time_wall_clock", "median",
                    &seconds, "unit", &unit, "measurements", &runs) == 0;
    if ((!version_2 &&
         json_unpack(entry, "{s:F,s:o}", "median", &seconds, "exit_codes", &runs) != 0) ||
        json_array_size(runs) == 0)
        return pivot_fail(error, "hyperfine's results lack a time or the exit codes");
    if (strcmp(unit, "s") != 0 && strncmp(unit, "second", 6) != 0)
        return pivot_fail(error, "hyperfine's times are in the unit '%s', not in seconds", unit);
    *result = (outcome){.ns = seconds * 1e9};
    for (size_t i = 0; (run = json_array_get(runs, i)); i++) {
        const json_t *code = version_2 ? json_object_get(run, "exit_code") : run;
        if (!json_is_integer(code) || json_integer_value(code) != 0) {
            *result = (outcome){.verdict = VERDICT_CRASH, .board = UNKNOWN_BOARD};
            snprintf(result->detail, sizeof result->detail, "it failed in a timed run");
        }
    }
    return true;
}

/* Before 1.13 it cannot start a command without a shell. */
static bool needs_shell(timing_method *m)
{
    static int version = -1;
    if (version < 0)
        version = process_version("hyperfine");
    if (version == 0 || version >= VERSION_NUMBER(1, 13))
        return false;
    method_note(m,
                text_copy("This hyperfine starts each command through a shell, and subtracts the "
                          "shell's usual time. Commands under 5 ms need hyperfine 1.13 or later "
                          "for an exact time."));
    return true;
}

/* The command that hyperfine ran names scratch files, so the sample's name takes its place. */
static bool collect(timing_method *m, const contestant *who, const char *json_path, outcome *result,
                    pivot_error *error)
{
    json_error_t problem;
    json_t *output = json_load_file(json_path, 0, &problem);
    if (!output)
        return pivot_fail(error, "cannot read hyperfine's results: %s", problem.text);
    AUTO_FREE char *name = sample_name(who->label, m->at->name, m->at->size);
    json_object_set_new(json_array_get(json_object_get(output, "results"), 0), "command",
                        json_string(name));
    json_array_append_new(m->hyperfine_output, output);
    return hyperfine_outcome(output, result, error);
}

/* `result` holds the time of the run that was checked. */
static bool run_hyperfine(timing_method *m, const contestant *who, const launch *how,
                          const string_list *command, const char *folder, outcome *result,
                          pivot_error *error)
{
    const run_limits limits = m->request.limits;
    const bool shell = needs_shell(m);
    const double checked_ns = result->ns,
                 own_seconds = shell ? 5 : 1; /* it times the shell first */
    const process_options options = {.seconds = limits.seconds + own_seconds + 10e-9 * checked_ns,
                                     .resident_bytes = (limits.memory_mib + HYPERFINE_MIB) << 20,
                                     .keep_bytes = 800};
    AUTO_FREE char *json_path = text_format("%s/hyperfine.json", folder);
    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, "hyperfine", shell ? "--shell=sh" : "--shell=none", "--style=none",
                    "--ignore-failure", "--runs=1", "--export-json", json_path, "--");
    AUTO_FREE char *line = quoted_command(command->items);
    string_list_take(&argv, text_format(shell ? "exec %s" : "%s", line));
    AUTO(process_result) ran = {0};
    if (!process_run(&(process_spec){.argv = argv.items, .environment = how->environment.items},
                     &options, &ran, error) ||
        !watched_files_unchanged(error))
        return false;
    if (ran.timed_out || ran.out_of_memory) {
        *result = (outcome){.verdict = ran.timed_out ? VERDICT_TIMEOUT : VERDICT_MEMORY,
                            .board = UNKNOWN_BOARD};
        return true;
    }
    char ending[PROCESS_ENDING_SIZE];
    if (ran.wait_status != 0)
        return pivot_fail(error, "hyperfine %s:\n%s", process_ending(ran.wait_status, ending),
                          ran.errors);
    if (!collect(m, who, json_path, result, error))
        return false;
    if (result->verdict == VERDICT_OK && result->ns <= 0)
        result->ns = checked_ns; /* the shell's usual time was more than all of this run */
    return true;
}

bool hyperfine_time(timing_method *m, const contestant *who, const launch *how, board_view boards,
                    outcome *result, pivot_error *error)
{
    AUTO_SCRATCH char *folder = scratch_folder(error);
    AUTO(string_list) command = {0};
    return folder &&
           command_run_prepare(who, how, boards, m->request.path, folder, m->request.limits,
                               &command, result, error) &&
           (result->verdict != VERDICT_OK ||
            run_hyperfine(m, who, how, &command, folder, result, error));
}
