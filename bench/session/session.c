#include "session/session.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "runner/protocol.h"
#include "session/channel.h"
#include "session/command_run.h"
#include "session/messages.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Starting a runner and loading its boards are not the contestant's time. */
enum { SETUP_SECONDS = 10 };

/* A descriptor solves a board this small faster than a request can cross the pipe. */
enum { TINY_CELLS = 144, TINY_BOARDS_PER_REQUEST = 1024 };

struct session {
    const contestant *who;
    run_limits limits;
    launch launch;
    double warm_limit;
    bool routes;
    child_timer timer;
    printed *printed; /* may be NULL */
    char *folder;     /* the runner works here, so that the files it writes are removed */

    bool running;
    channel runner;
    bool has_descriptor;
    char greeting[128]; /* which names the optional requests that it takes */
    bool has_state;     /* a solution has been called in the runner itself */

    const board_set *pool;
    board_view loaded; /* the part of the pool that the runner holds */
    double slowest_ns; /* per solve, in any request on this pool */
};

session *session_open(const contestant *who, run_limits limits)
{
    session *s = allocate(1, sizeof *s);
    *s = (session){.who = who, .limits = limits, .warm_limit = INFINITY};
    session_change_launch(s, (launch_changes){0});
    return s;
}

void session_change_launch(session *s, launch_changes changes)
{
    launch_free(&s->launch);
    s->launch = contestant_launch(s->who, s->limits, changes);
}

const launch *session_launch(const session *s)
{
    return &s->launch;
}

void session_restart(session *s)
{
    if (s->running)
        channel_close(&s->runner);
    s->running = s->has_state = false;
    s->loaded.count = 0;
}

void session_close(session *s)
{
    if (!s)
        return;
    session_restart(s);
    if (s->folder)
        folder_remove(s->folder);
    free(s->folder);
    launch_free(&s->launch);
    free(s);
}

void session_ask_for_routes(session *s)
{
    s->routes = true;
}

static bool runner_takes(const session *s, const char *request)
{
    AUTO(string_list) words = string_list_split(s->greeting, ' ');
    return string_list_has(&words, request);
}

pid_t session_process(const session *s)
{
    return s->running ? s->runner.child : -1;
}

void session_set_time_limit(session *s, double seconds)
{
    s->limits.seconds = seconds;
}

void session_set_warm_limit(session *s, double seconds)
{
    s->warm_limit = seconds;
}

double session_seconds(const session *s)
{
    return s->timer.seconds;
}

void session_count_short_sleeps(session *s)
{
    s->timer.samples_short_waits = true;
}

void session_record_output(session *s, printed *into)
{
    s->printed = into;
}

void session_use(session *s, const board_set *pool)
{
    s->pool = pool;
    s->loaded.count = 0;
    s->slowest_ns = 0;
}

/* Judges the reply to a request. After a fault the process is ended, unless the
 * fault was a wrong answer, or one that a runner caught in a solution's `disposable` state. */
static void judge_reply(session *s, reply_status status, board_view asked, bool disposable,
                        outcome *result)
{
    channel *c = &s->runner;
    const bool understood =
        status == REPLY_RECEIVED && reply_compare(c->replies.text, asked, s->limits, result);
    if (status == REPLY_TIMED_OUT)
        outcome_set_timeout(result, asked.first, s->limits);
    else if (status == REPLY_PROCESS_ENDED)
        outcome_set_ending(result, asked.first, process_end(c->child, NULL));
    else if (status == REPLY_RECEIVED && !understood)
        outcome_set_fault(result, VERDICT_CRASH, asked.first,
                          "its runner was damaged, and said: %.80s", c->replies.text);
    else if (status == REPLY_OUT_OF_MEMORY ||
             (result->verdict == VERDICT_OK && asked.count > 0 &&
              process_peak_bytes(c->child) > s->limits.memory_mib << 20))
        outcome_set_memory(result, asked.first, s->limits);
    if (status == REPLY_PROCESS_ENDED)
        c->child = -1;

    printed_set(s->printed, c->output.text, c->output.size, c->errors.text, c->errors.size);
    if (result->verdict != VERDICT_OK)
        outcome_add_output(result, s->pool, c->output.text, c->output.size, c->errors.text,
                           c->errors.size);
    const bool caught = understood && disposable &&
                        (result->verdict == VERDICT_CRASH || result->verdict == VERDICT_NO_ANSWER);
    if (c->is_spent ||
        (result->verdict != VERDICT_OK && result->verdict != VERDICT_WRONG && !caught))
        session_restart(s);
}

static reply_status ask(session *s, const char *request, size_t size, double seconds)
{
    return channel_ask(&s->runner, request, size, seconds, s->limits.memory_mib << 20);
}

/* If it does, it is the library that ends the runner while it loads. */
static bool runner_starts_alone(void)
{
    AUTO_FREE char *runner = path_of_program("pivot-runner", NULL);
    return runner &&
           process_succeeds(&(process_spec){.argv = (char *[]){runner, "path", NULL}}, NULL);
}

static bool start(session *s, size_t board, outcome *result, pivot_error *error)
{
    const bool is_first = !s->folder;
    if (!watched_files_unchanged(error) || (!s->folder && !(s->folder = scratch_folder(error))))
        return false;
    AUTO(string_list) environment = {0};
    STRING_LIST_ADD(&environment, RUNNER_ENVIRONMENT);
    string_list_extend(&environment, &s->launch.environment);
    s->running = channel_open(&s->runner, s->launch.argv.items, environment.items, s->folder,
                              &s->timer, error);
    if (!s->running)
        return false;
    const reply_status status = ask(s, "", 0, s->limits.seconds + SETUP_SECONDS);
    if (is_first)
        s->timer.seconds = 0;
    if (!watched_files_unchanged(error))
        return false;
    int version;
    char form[16];
    if (status == REPLY_RECEIVED &&
        sscanf(s->runner.replies.text, "pivot-runner %d %15s", &version, form) == 2) {
        s->has_descriptor = strcmp(form, "solver") == 0;
        snprintf(s->greeting, sizeof s->greeting, "%s", s->runner.replies.text);
        if (version == RUNNER_VERSION)
            return true;
        session_restart(s);
        return pivot_fail(error, "the runner of %s speaks protocol %d, and this pivot only %d",
                          s->who->label, version, RUNNER_VERSION);
    }
    const language *in = s->who->language;
    if (status == REPLY_PROCESS_ENDED && in && in->runtime && in->runtime->greets_before_loading) {
        const process_result ran = {.wait_status = process_end(s->runner.child, NULL),
                                    .output = s->runner.output.text,
                                    .errors = s->runner.errors.text};
        s->runner.child = -1;
        language_fail_runtime(in->runtime, &ran, error);
        session_restart(s);
        return false;
    }
    judge_reply(s, status, (board_view){s->pool, board, 0}, false, result);
    if (status == REPLY_PROCESS_ENDED && s->who->code_file &&
        (s->who->kind == CONTESTANT_BUILT_IN || !runner_starts_alone()))
        return pivot_fail(error, "the runner of %s does not start: %s", s->who->label,
                          result->detail);
    return result->verdict != VERDICT_OK ||
           pivot_fail(error, "the runner of %s did not send its first line", s->who->label);
}

/* Makes sure that the runner is running and holds the boards asked about, sending `to_load` if not.
 */
static bool make_ready(session *s, board_view asked, board_view to_load, outcome *result,
                       pivot_error *error)
{
    if (s->who->build_error) {
        outcome_set_fault(result, VERDICT_BUILD_ERROR, asked.first, "%s", s->who->build_error);
        return true;
    }
    if (!s->running && !start(s, asked.first, result, error))
        return false;
    const bool held = asked.first >= s->loaded.first &&
                      asked.first + asked.count <= s->loaded.first + s->loaded.count;
    if (result->verdict == VERDICT_OK && !held) {
        size_t size;
        AUTO_FREE char *request = request_pool(to_load, "", &size);
        s->loaded = to_load;
        const reply_status status = ask(s, request, size, s->limits.seconds + SETUP_SECONDS);
        judge_reply(s, status, (board_view){s->pool, asked.first, 0}, false, result);
    }
    return true;
}

/* For a request that took `ns` by the runner's clock, and began at `start` by the session's. The
 * runner reports wall time, which includes waiting for a processor. */
static void hold_to_time_limit(session *s, board_view asked, double solves, double ns, double start,
                               outcome *result)
{
    const double used = fmin(ns * 1e-9, s->timer.seconds - start) / solves;
    if (result->verdict == VERDICT_OK && used > s->limits.seconds)
        outcome_set_timeout(result, asked.first, s->limits);
    s->slowest_ns = fmax(s->slowest_ns, ns / solves);
}

/* No rounds means a check. */
static void request_solves(session *s, board_view asked, size_t rounds, double seconds,
                           outcome *result)
{
    char line[96];
    const size_t first = asked.first - s->loaded.first;
    const int size = rounds ? snprintf(line, sizeof line, "%s %zu %zu %zu\n",
                                       s->routes ? "route" : "run", first, asked.count, rounds)
                            : snprintf(line, sizeof line, "check %zu %zu\n", first, asked.count);
    const double before = result->ns, start = s->timer.seconds;
    const double solves = (double)(asked.count * (rounds ? rounds : 1));
    s->has_state |= rounds > 0 && !s->has_descriptor;
    judge_reply(s, ask(s, line, (size_t)size, seconds), asked, rounds == 0 && !s->has_descriptor,
                result);
    hold_to_time_limit(s, asked, solves, result->ns - before, start, result);
}

static size_t tiny_boards_from(const board_set *pool, size_t first, size_t end)
{
    size_t count = 0;
    for (; first + count < end && count < TINY_BOARDS_PER_REQUEST; count++) {
        const pivot_board *board = pool->boards[first + count];
        if (pivot_board_rows(board) * pivot_board_cols(board) > TINY_CELLS)
            break;
    }
    return count;
}

static bool check_range(session *s, size_t first, size_t end, bool singly, outcome *result,
                        pivot_error *error)
{
    for (size_t at = first; at < end && result->verdict == VERDICT_OK;) {
        const size_t tiny = tiny_boards_from(s->pool, at, end);
        const board_view to_load = {s->pool, at, tiny ? tiny : 1};
        const bool together = !singly && s->running && s->has_descriptor;
        const board_view asked = {s->pool, at, together ? to_load.count : 1};
        if (!make_ready(s, asked, to_load, result, error))
            return false;
        if (result->verdict == VERDICT_OK)
            request_solves(s, asked, 0, s->limits.seconds, result);
        if (!s->running && asked.count > 1) {
            /* The process died, so the failing board is unknown: try each by itself. If none fails,
             * the fault is kept. */
            outcome alone = {0};
            if (!check_range(s, at, at + asked.count, true, &alone, error))
                return false;
            if (alone.verdict != VERDICT_OK)
                *result = alone;
        }
        at += asked.count;
    }
    return true;
}

bool session_check(session *s, size_t first, size_t count, outcome *result, pivot_error *error)
{
    *result = (outcome){0};
    if (s->has_state)
        session_restart(s);
    if (!contestant_is_command(s->who))
        return check_range(s, first, first + count, false, result, error) &&
               outcome_is_own(result, error);
    for (size_t i = first; i < first + count && result->verdict == VERDICT_OK; i++)
        if (!command_run_board(s->who, &s->launch, s->pool, i, s->limits, &s->timer, s->printed,
                               result, error))
            return false;
    return true;
}

static bool fail_without_routes(const session *s, pivot_error *error)
{
    return pivot_fail(error,
                      "%s was built from a commit that is older than --path, and gives only the "
                      "distance: choose a later commit, or do without the route",
                      s->who->label);
}

/* The time limit of a request for this many solves. */
static double warm_seconds(const session *s, size_t boards, size_t rounds)
{
    const double solves = (double)boards * (double)rounds;
    const double seconds = solves == 1         ? s->limits.seconds
                           : s->slowest_ns > 0 ? s->limits.seconds + 10e-9 * s->slowest_ns * solves
                                               : s->limits.seconds * (double)boards;
    return fmin(seconds, s->warm_limit);
}

static bool run(session *s, board_view asked, board_view to_load, size_t rounds, outcome *result,
                pivot_error *error)
{
    *result = (outcome){0};
    if (contestant_is_command(s->who))
        return pivot_fail(error, "%s can only be timed as a whole process", s->who->label);
    if (asked.count == 0 || rounds == 0)
        return true;
    if (!make_ready(s, asked, to_load, result, error))
        return false;
    if (result->verdict == VERDICT_OK && s->routes && !runner_takes(s, "route"))
        return fail_without_routes(s, error);
    if (result->verdict == VERDICT_OK)
        request_solves(s, asked, rounds, warm_seconds(s, asked.count, rounds), result);
    return outcome_is_own(result, error);
}

bool session_load(session *s, size_t board, outcome *result, pivot_error *error)
{
    *result = (outcome){0};
    return make_ready(s, (board_view){s->pool, board, 1}, (board_view){s->pool, 0, s->pool->count},
                      result, error);
}

bool session_warm(session *s, size_t first, size_t count, size_t rounds, outcome *result,
                  pivot_error *error)
{
    const board_view everything = {s->pool, 0, s->pool->count};
    return run(s, (board_view){s->pool, first, count}, everything, rounds, result, error);
}

typedef enum { TIMES, BYTES } figure_kind;

static bool ask_for_figures(session *s, figure_kind kind, board_view asked, double *figures,
                            outcome *result, pivot_error *error)
{
    const bool timing = kind == TIMES;
    const char *verb = timing ? "each" : "memory";
    for (size_t i = 0; i < asked.count; i++)
        figures[i] = NAN;
    if (!session_load(s, asked.first, result, error))
        return false;
    if (result->verdict != VERDICT_OK || !runner_takes(s, verb))
        return true;
    char line[96];
    const int size =
        snprintf(line, sizeof line, "%s %zu %zu %d\n", verb, asked.first, asked.count, s->routes);

    const double seconds = timing ? warm_seconds(s, asked.count, 1) : s->limits.seconds;
    const double start = s->timer.seconds;
    s->has_state |= !s->has_descriptor;
    reply_status status = ask(s, line, (size_t)size, seconds);
    if (status == REPLY_RECEIVED && strncmp(s->runner.replies.text, "figures", 7) == 0) {
        char *at = s->runner.replies.text + 7;
        for (size_t i = 0; i < asked.count && *at == ' '; i++) {
            const long long figure = strtoll(at, &at, 10);
            figures[i] = figure < 0 ? NAN : (double)figure;
        }
        status = ask(s, "", 0, seconds);
    }
    asked.count = timing ? asked.count : 0;
    judge_reply(s, status, asked, false, result);
    if (timing)
        hold_to_time_limit(s, asked, (double)asked.count, result->ns, start, result);
    return true;
}

bool session_can_time_each(const session *s)
{
    return runner_takes(s, "each");
}

bool session_time_each(session *s, size_t first, size_t count, double *ns, outcome *result,
                       pivot_error *error)
{
    return ask_for_figures(s, TIMES, (board_view){s->pool, first, count}, ns, result, error) &&
           outcome_is_own(result, error);
}

bool session_memory(session *s, size_t first, size_t count, double *bytes, pivot_error *error)
{
    outcome result;
    return ask_for_figures(s, BYTES, (board_view){s->pool, first, count}, bytes, &result, error);
}

bool session_route(session *s, size_t board, pivot_path *route, outcome *result, pivot_error *error)
{
    if (!session_load(s, board, result, error))
        return false;
    if (result->verdict != VERDICT_OK)
        return true;
    if (!runner_takes(s, "print"))
        return fail_without_routes(s, error);
    AUTO_FREE char *request = text_format("print %zu 1\n", board);
    reply_status status = ask(s, request, strlen(request), s->limits.seconds);
    route->length = 0;
    if (status == REPLY_RECEIVED && strncmp(s->runner.replies.text, "done", 4) != 0) {
        printed_route_read(s->runner.replies.text, route);
        status = ask(s, "", 0, s->limits.seconds);
    }
    judge_reply(s, status, (board_view){s->pool, board, 0}, false, result);
    return true;
}

bool session_cold(session *s, size_t board, outcome *result, pivot_error *error)
{
    const board_view asked = {s->pool, board, 1};
    session_restart(s);
    const bool fine = run(s, asked, asked, 1, result, error);
    session_restart(s);
    return fine;
}
