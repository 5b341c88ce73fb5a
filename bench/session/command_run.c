#include "session/command_run.h"

#include "base/files.h"
#include "base/path.h"
#include "runner/protocol.h"
#include "session/messages.h"
#include "session/printed.h"

#include <string.h>

enum { KEPT_OUTPUT = 16384, KEPT_PER_ANSWER = 24 };

/* A runner's last line is its reply to the last request. */
static void compare_script_reply(process_result *ran, board_view asked, run_limits limits,
                                 outcome *result)
{
    if (ran->output_size > 0 && ran->output[ran->output_size - 1] == '\n')
        ran->output[ran->output_size - 1] = '\0';
    const char *newline = strrchr(ran->output, '\n');
    if (!reply_compare(newline ? newline + 1 : ran->output, asked, limits, result))
        outcome_set_ending(result, asked.first, ran->wait_status);
}

static bool run_and_compare(const contestant *who, const launch *how, char *const *argv,
                            const char *input, board_view asked, bool routes, run_limits limits,
                            child_timer *timer, printed *output, outcome *result,
                            pivot_error *error)
{
    const process_spec spec = {
        .argv = argv, .environment = how->environment.items, .stack_bytes = RUNNER_STACK_BYTES};
    const process_options options = {
        .input = input,
        .input_size = strlen(input),
        .seconds = limits.seconds * (double)asked.count,
        .timer = timer,
        .resident_bytes = limits.memory_mib << 20,
        .keep_bytes =
            KEPT_OUTPUT + (routes ? printed_routes_size(asked) : KEPT_PER_ANSWER * asked.count)};
    const double before = result->ns;
    AUTO(process_result) ran = {0};
    const bool started = process_run(&spec, &options, &ran, error);
    printed_set(output, ran.output, ran.output_size, ran.errors, strlen(ran.errors));
    if (started && outcome_of_command(&ran, asked.first, limits, result)) {
        if (routes)
            printed_routes_compare(ran.output, asked, result);
        else if (who->language)
            compare_script_reply(&ran, asked, limits, result);
        else
            compare_printed_answers(ran.output, ran.output_size, asked, result);
    }
    outcome_add_output(result, asked.set, "", 0, ran.errors, strlen(ran.errors));
    result->ns = before + (result->verdict == VERDICT_OK ? ran.seconds * 1e9 : 0);
    return watched_files_unchanged(error) && started && outcome_is_own(result, error);
}

bool command_run_board(const contestant *who, const launch *how, const board_set *pool,
                       size_t board, run_limits limits, child_timer *timer, printed *output,
                       outcome *result, pivot_error *error)
{
    const board_view asked = {pool, board, 1};
    size_t size;
    AUTO_FREE char *input = request_boards(asked, PIVOT_FORMAT_SPACED, &size);
    return run_and_compare(who, how, how->argv.items, input, asked, false, limits, timer, output,
                           result, error);
}

static bool write_input(const contestant *who, board_view asked, bool routes, const char *path,
                        pivot_error *error)
{
    char run[64];
    snprintf(run, sizeof run, routes ? "print 0 %zu\n" : "run 0 %zu 1\n", asked.count);
    const pivot_format format =
        who->kind == CONTESTANT_COMMAND ? PIVOT_FORMAT_SPACED : PIVOT_FORMAT_GRID;
    size_t size;
    AUTO_FREE char *text =
        who->language ? request_pool(asked, run, &size) : request_boards(asked, format, &size);
    return file_write(path, text, size, error);
}

static bool make_command(const contestant *who, const launch *how, const char *path, bool routes,
                         string_list *argv, pivot_error *error)
{
    const bool built_in = who->kind == CONTESTANT_BUILT_IN;
    char *program = path_of_program(built_in ? "pivot" : "pivot-runner", error);
    if (!program)
        return false;
    watch_file(program);
    string_list_take(argv, program);
    if (built_in) {
        STRING_LIST_ADD(argv, "solve", "--solver", who->solver_name, path);
        if (routes)
            string_list_add(argv, "--path");
    } else {
        STRING_LIST_ADD(argv, who->language ? "script" : "input", path);
        string_list_extend(argv, &how->argv);
    }
    return true;
}

bool command_run_prepare(const contestant *who, const launch *how, board_view asked, bool routes,
                         const char *folder, run_limits limits, string_list *argv, outcome *result,
                         pivot_error *error)
{
    *result = (outcome){0};
    if (who->build_error) {
        outcome_set_fault(result, VERDICT_BUILD_ERROR, asked.first, "%s", who->build_error);
        return true;
    }
    if (who->kind == CONTESTANT_COMMAND && asked.count != 1)
        return pivot_fail(error, "%s takes one board per process", who->label);
    if (who->kind == CONTESTANT_BUILT_IN && who->commit)
        return pivot_fail(error,
                          "%s cannot be timed as a whole process, because only the runner of "
                          "that commit is built: use --mode warm or cold",
                          who->label);
    const size_t before = argv->count;
    AUTO_FREE char *path = text_format("%s/boards", folder);
    return write_input(who, asked, routes, path, error) &&
           make_command(who, how, path, routes, argv, error) &&
           run_and_compare(who, how, argv->items + before, "", asked, routes, limits, NULL, NULL,
                           result, error);
}
