/* Warm mode: each round is one run of pivot-gbench, and so has new runner processes. */
#include "timing/agenda.h"
#include "timing/tools.h"

#include "support/files.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool gbench_outcome(const json_t *output, size_t index, size_t solves, outcome *result,
                    pivot_error *error)
{
    json_t *entry = json_array_get(json_object_get(output, "benchmarks"), index);
    const char *message = json_string_value(json_object_get(entry, "error_message")), *unit;
    if (json_is_true(json_object_get(entry, "error_occurred")))
        return (message && failure_from_message(message, result)) ||
               pivot_fail(error, "pivot-gbench failed: %s", message ? message : "it gave no cause");
    json_int_t family, iterations;
    double ns;
    if (json_unpack(entry, "{s:I,s:I,s:F,s:s}", "family_index", &family, "iterations", &iterations,
                    "real_time", &ns, "time_unit", &unit) != 0 ||
        family != (json_int_t)index || iterations != (json_int_t)solves || strcmp(unit, "ns") != 0)
        return pivot_fail(error, "pivot-gbench did not report benchmark %zu as it was asked to",
                          index);
    *result = (outcome){.ns = ns * (double)solves};
    return true;
}

typedef struct {
    const timing_round *round;
    size_t reported;
} watcher;

static void watch(void *context, const char *line)
{
    watcher *w = context;
    if (strstr(line, "/manual_time") && ++w->reported < w->round->count)
        round_progress(w->round, w->reported);
}

static bool run_gbench(const timing_round *r, const char *agenda_path, const char *json_path,
                       pivot_error *error)
{
    char *program = path_of_program("pivot-gbench", error);
    if (!program)
        return false;
    string_list argv = {0};
    string_list_take(&argv, program);
    /* BENCHMARK_* variables set these too, so each one that matters is given. */
    STRING_LIST_ADD(&argv, "--benchmark_filter=.", "--benchmark_repetitions=1",
                    "--benchmark_enable_random_interleaving=false", "--benchmark_list_tests=false",
                    "--benchmark_format=console", "--benchmark_out_format=json",
                    "--benchmark_min_warmup_time=0", "--agenda", agenda_path);
    string_list_take(&argv, text_format("--benchmark_out=%s", json_path));
    string_list_take(&argv, text_format("--time-limit=%.17g", r->t->request->limits.seconds));
    string_list_take(&argv, text_format("--memory-limit=%zu", r->t->request->limits.memory_mib));
    if (r->t->request->quick)
        string_list_add(&argv, "--quick");
    string_list_add(&argv, "--");
    for (size_t who = 0; who < r->t->field->count; who++)
        string_list_add(&argv, r->t->field->items[who].spec);

    watcher w = {.round = r};
    process_result ran;
    bool fine = process_run(&(process_spec){.argv = argv.items},
                            &(process_options){.keep_bytes = 800, .on_line = watch, .context = &w},
                            &ran, error);
    char ending[PROCESS_ENDING_SIZE];
    if (fine && !(WIFEXITED(ran.wait_status) && WEXITSTATUS(ran.wait_status) <= 1))
        fine = pivot_fail(error, "pivot-gbench %s:\n%s", process_ending(ran.wait_status, ending),
                          ran.errors);
    process_result_free(&ran);
    string_list_free(&argv);
    return fine;
}

static bool collect(const timing_round *r, const char *json_path, pivot_error *error)
{
    json_error_t problem;
    json_t *output = json_load_file(json_path, 0, &problem);
    if (!output)
        return pivot_fail(error, "cannot read pivot-gbench's results: %s", problem.text);
    bool fine = true;
    for (size_t i = 0; fine && i < r->count; i++) {
        outcome result;
        if ((fine = gbench_outcome(output, i, r->turns[i].solves, &result, error)))
            round_record(r, &r->turns[i], &result);
    }
    json_object_del(json_object_get(output, "context"), "executable");
    json_object_del(json_object_get(output, "context"), "host_name");
    round_keep_raw(r, output, "benchmarks");
    json_decref(output);
    return fine;
}

bool round_warm(const timing_round *r, pivot_error *error)
{
    char *agenda_path = text_format("%s/agenda", r->scratch);
    char *json_path = text_format("%s/gbench.json", r->scratch);
    round_progress(r, 0);
    const bool fine = agenda_write(r, agenda_path, error) &&
                      run_gbench(r, agenda_path, json_path, error) && collect(r, json_path, error);
    unlink(json_path);
    free(agenda_path);
    free(json_path);
    return fine;
}
