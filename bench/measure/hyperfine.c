#include "measure/hyperfine.h"

#include "contestants/command_run.h"
#include "support/files.h"
#include "support/process.h"
#include "support/quote.h"
#include "support/supervisor.h"
#include "support/watch.h"

#include <stdlib.h>

enum { HYPERFINE_MIB = 64 };

bool hyperfine_outcome(const json_t *output, outcome *result, pivot_error *error)
{
    json_t *codes, *code;
    double seconds;
    if (json_unpack(json_array_get(json_object_get(output, "results"), 0), "{s:F,s:o}", "median",
                    &seconds, "exit_codes", &codes) != 0 ||
        json_array_size(codes) == 0)
        return pivot_fail(error, "hyperfine's results lack a time or the exit codes");
    *result = (outcome){.ns = seconds * 1e9};
    for (size_t i = 0; (code = json_array_get(codes, i)); i++) {
        if (!json_is_integer(code) || json_integer_value(code) != 0) {
            *result = (outcome){.verdict = VERDICT_CRASH, .board = UNKNOWN_BOARD};
            snprintf(result->detail, sizeof result->detail, "it failed in a timed run");
        }
    }
    return true;
}

static bool collect(timing_method *m, const char *json_path, outcome *result, pivot_error *error)
{
    json_error_t problem;
    json_t *output = json_load_file(json_path, 0, &problem);
    if (!output)
        return pivot_fail(error, "cannot read hyperfine's results: %s", problem.text);
    json_array_append_new(m->hyperfine_output, output);
    return hyperfine_outcome(output, result, error);
}

/* `result` holds the time of the run that was checked. */
static bool run_hyperfine(timing_method *m, const contestant *who, const string_list *command,
                          const char *folder, outcome *result, pivot_error *error)
{
    const run_limits limits = m->request.limits;
    const process_options options = {.seconds = limits.seconds + 1 + 10e-9 * result->ns,
                                     .resident_bytes = (limits.memory_mib + HYPERFINE_MIB) << 20,
                                     .keep_bytes = 800};
    char *json_path = text_format("%s/hyperfine.json", folder);
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "hyperfine", "--shell=none", "--style=none", "--ignore-failure",
                    "--runs=1", "--export-json", json_path, "--");
    string_list_take(&argv, quoted_command(command->items));
    process_result ran;
    bool fine =
        process_run(&(process_spec){.argv = argv.items, .environment = who->environment.items},
                    &options, &ran, error);
    char ending[PROCESS_ENDING_SIZE];
    if (fine && (ran.timed_out || ran.out_of_memory))
        *result = (outcome){.verdict = ran.timed_out ? VERDICT_TIMEOUT : VERDICT_MEMORY,
                            .board = UNKNOWN_BOARD};
    else if (fine && ran.wait_status != 0)
        fine = pivot_fail(error, "hyperfine %s:\n%s", process_ending(ran.wait_status, ending),
                          ran.errors);
    else if (fine)
        fine = collect(m, json_path, result, error);
    process_result_free(&ran);
    string_list_free(&argv);
    free(json_path);
    return watched_files_unchanged(error) && fine;
}

bool hyperfine_time(timing_method *m, const contestant *who, board_view boards, outcome *result,
                    pivot_error *error)
{
    char *folder = scratch_folder(error);
    if (!folder)
        return false;
    string_list command = {0};
    const bool fine =
        command_run_prepare(who, boards, m->request.path, folder, m->request.limits, &command,
                            result, error) &&
        (result->verdict != VERDICT_OK || run_hyperfine(m, who, &command, folder, result, error));
    string_list_free(&command);
    folder_remove(folder);
    free(folder);
    return fine;
}
