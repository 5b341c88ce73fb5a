/* Process mode. hyperfine checks no answers and has no limits, so each command is judged before
 * hyperfine sees it, and gets a hyperfine of its own: a failure then has one owner. */
#include "timing/round.h"
#include "timing/tools.h"

#include "contestants/command_run.h"
#include "support/process.h"
#include "support/quote.h"

#include <stdlib.h>
#include <unistd.h>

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
            *result = (outcome){.verdict = VERDICT_CRASH, .board = SIZE_MAX};
            snprintf(result->detail, sizeof result->detail, "it failed in a timed run");
        }
    }
    return true;
}

static string_list hyperfine_command(const timing_round *r, const turn *u,
                                     const string_list *command, const char *json_path)
{
    char *name = trial_name(r->t, u->c, u->who);
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "hyperfine", "--shell=none", "--style=none", "--ignore-failure",
                    "--runs=1", "--export-json", json_path);
    string_list_take(&argv, text_format("--command-name=%s", name));
    string_list_add(&argv, "--");
    string_list_take(&argv, quoted_command(command->items));
    free(name);
    return argv;
}

static bool collect(const timing_round *r, const char *json_path, outcome *result,
                    pivot_error *error)
{
    json_error_t problem;
    json_t *output = json_load_file(json_path, 0, &problem);
    if (!output)
        return pivot_fail(error, "cannot read hyperfine's results: %s", problem.text);
    const bool fine = hyperfine_outcome(output, result, error);
    round_keep_raw(r, output, "results");
    json_decref(output);
    return fine;
}

static bool run_hyperfine(const timing_round *r, const turn *u, const string_list *command,
                          outcome *result, pivot_error *error)
{
    const run_limits limits = r->t->request->limits;
    const process_options terms = {.seconds =
                                       limits.seconds + 1 + 10e-9 * u->ns * (double)u->solves,
                                   .resident_bytes = (limits.memory_mib + HYPERFINE_MIB) << 20,
                                   .keep_bytes = 800};
    char *json_path = text_format("%s/hyperfine.json", r->scratch);
    string_list argv = hyperfine_command(r, u, command, json_path);
    process_result ran;
    bool fine = process_run(&(process_spec){.argv = argv.items}, &terms, &ran, error);
    char ending[PROCESS_ENDING_SIZE];
    if (fine && (ran.timed_out || ran.out_of_memory))
        *result = (outcome){.verdict = ran.timed_out ? VERDICT_TIMEOUT : VERDICT_MEMORY,
                            .board = SIZE_MAX};
    else if (fine && ran.wait_status != 0)
        fine = pivot_fail(error, "hyperfine %s:\n%s", process_ending(ran.wait_status, ending),
                          ran.errors);
    else if (fine)
        fine = collect(r, json_path, result, error);
    unlink(json_path);
    process_result_free(&ran);
    string_list_free(&argv);
    free(json_path);
    return fine;
}

bool round_process(const timing_round *r, pivot_error *error)
{
    const trial *t = r->t;
    for (size_t i = 0; i < r->count; i++) {
        const turn *u = &r->turns[i];
        if (!figure_is_ok(trial_figure(t, u->c, u->who)))
            continue;
        round_progress(r, i);
        string_list *command = &r->commands[trial_batch(t, u->c, u->who) - t->batches];
        outcome result = {0};
        if (r->number == 0 || u->solves < u->boards) { /* the boards are new to it */
            string_list_free(command);
            if (!command_run_prepare(&t->field->items[u->who], &t->pools[u->c], u->first, u->solves,
                                     t->request->limits, command, &result, error))
                return false;
        }
        if (result.verdict == VERDICT_OK && !run_hyperfine(r, u, command, &result, error))
            return false;
        round_record(r, u, &result);
    }
    return true;
}
