#include "session/answer.h"

#include "runner/protocol.h"
#include "session/reply.h"
#include "session/request.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A session reports a contestant's number only where it differs from the expected one. */
enum { UNLIKELY_ANSWER = INT_MIN };

bool contestant_answer(session *s, const contestant *who, pivot_board *board, outcome *result,
                       pivot_error *error)
{
    const board_set one = {.boards = &board, .answers = (int[]){UNLIKELY_ANSWER}, .count = 1};
    session_use(s, &one);
    /* A solution needs fresh state. A check would run a descriptor on every vector path. */
    const bool fine = contestant_is_judged(who) ? session_check(s, 0, 1, result, error)
                                                : session_warm(s, 0, 1, 1, result, error);
    session_use(s, NULL);
    if (result->verdict == VERDICT_OK)
        result->answer = UNLIKELY_ANSWER;
    else if (result->verdict == VERDICT_WRONG && result->answered)
        result->verdict = VERDICT_OK;
    return fine;
}

bool contestant_require_routes(const contestant *who, pivot_error *error)
{
    if (contestant_is_judged(who))
        return pivot_fail(error,
                          "%s gives only the number of moves. Only the built-ins and files that "
                          "export pivot_plugin give routes",
                          who->label);
    return who->kind == CONTESTANT_PLUGIN ||
           pivot_fail(error,
                      "the routes of %s cannot be printed, because only the runner of that commit "
                      "is built: build that commit's pivot, and run its `pivot solve`",
                      who->label);
}

static void read_route(const process_result *ran, const pivot_board *board, long long moves,
                       pivot_path *route, outcome *result)
{
    const size_t poses = ran->output_size / sizeof *route->poses;
    pivot_error cause;
    if (poses > route->capacity || (long long)poses != moves + 1) {
        outcome_set_fault(result, VERDICT_WRONG, 0, "it answered %lld, and its route has %zu poses",
                          moves, poses);
        return;
    }
    route->length = poses;
    memcpy(route->poses, ran->output, poses * sizeof *route->poses);
    if (poses > 0 && !pivot_path_replay(board, route, &cause))
        outcome_set_fault(result, VERDICT_WRONG, 0, "its route is not legal: %s", cause.message);
}

bool contestant_route(const contestant *who, pivot_board *board, run_limits limits,
                      pivot_path *route, outcome *result, pivot_error *error)
{
    const board_set one = {.boards = &board, .count = 1};
    process_options options = {.seconds = limits.seconds,
                               .resident_bytes = limits.memory_mib << 20};
    char *input = request_boards((board_view){&one, 0, 1}, PIVOT_FORMAT_GRID, &options.input_size);
    options.input = input;
    char *const argv[] = {who->argv.items[0], "route", who->argv.items[who->argv.count - 1], NULL};
    const process_spec spec = {
        .argv = argv, .environment = who->environment.items, .stack_bytes = RUNNER_STACK_BYTES};
    process_result ran;
    const bool started = process_run(&spec, &options, &ran, error);
    if (started && outcome_of_command(&ran, 0, limits, result))
        read_route(&ran, board, result->answer, route, result);
    process_result_free(&ran);
    free(input);
    return started;
}
