#include "contestants/session.h"

#include "contestants/channel.h"
#include "contestants/request.h"
#include "contestants/whole.h"
#include "runner/protocol.h"
#include "support/files.h"
#include "support/janitor.h"

#include <stdlib.h>
#include <string.h>

/* Starting a runner and loading its boards are not the contestant's time. */
enum { SETUP_SECONDS = 10 };

/* A descriptor solves a board this small faster than a request can cross the pipe. */
enum { TINY_CELLS = 144, TINY_BOARDS_A_REQUEST = 1024 };

struct session {
    const contestant *who;
    limits bounds;
    char *folder; /* the runner works here, so that files which it writes go with the scratch */

    bool running;
    channel runner;
    bool has_descriptor;

    const board_set *pool;
    question loaded;   /* the part of the pool that the runner holds */
    double slowest_ns; /* a solve, in any request on this pool */
};

session *session_open(const contestant *who, limits bounds)
{
    session *s = allocate(1, sizeof *s);
    *s = (session){.who = who, .bounds = bounds};
    return s;
}

void session_restart(session *s)
{
    if (s->running)
        channel_close(&s->runner);
    s->running = false;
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
    free(s);
}

pid_t session_process(const session *s)
{
    return s->running ? s->runner.child : -1;
}

void session_set_time_limit(session *s, double seconds)
{
    s->bounds.seconds = seconds;
}

void session_use(session *s, const board_set *pool)
{
    s->pool = pool;
    s->loaded.count = 0;
    s->slowest_ns = 0;
}

/* Judges what was heard in answer to a request. After a fault the process is ended, unless the
 * fault was a wrong answer, or one that a runner caught in a solution's `disposable` state. */
static void conclude(session *s, hearing heard, question asked, bool disposable, outcome *result)
{
    channel *c = &s->runner;
    const bool understood =
        heard == HEARD_LINE && judge_reply(c->replies.text, asked, s->bounds, result);
    if (heard == HEARD_NOTHING_IN_TIME)
        judge_timeout(result, asked.first, s->bounds);
    else if (heard == HEARD_ENDING)
        judge_ending(result, asked.first, process_end(c->child, NULL));
    else if (heard == HEARD_LINE && !understood)
        judge_fault(result, VERDICT_CRASH, asked.first, "its runner was damaged, and said: %.80s",
                    c->replies.text);
    else if (heard == HEARD_TOO_LARGE ||
             (result->verdict == VERDICT_OK && asked.count > 0 &&
              process_peak_bytes(c->child) > s->bounds.memory_mib << 20))
        judge_memory(result, asked.first, s->bounds);
    if (heard == HEARD_ENDING)
        c->child = -1;

    if (result->verdict != VERDICT_OK)
        judge_add_output(result, s->pool, c->output.text, c->output.size, c->errors.text);
    const bool caught = understood && disposable &&
                        (result->verdict == VERDICT_CRASH || result->verdict == VERDICT_NO_ANSWER);
    if (result->verdict != VERDICT_OK && result->verdict != VERDICT_WRONG && !caught)
        session_restart(s);
}

static hearing ask(session *s, const char *request, size_t size, double seconds)
{
    return channel_ask(&s->runner, request, size, seconds, s->bounds.memory_mib << 20);
}

static bool start(session *s, size_t board, outcome *result, pivot_error *error)
{
    if (!s->folder && !(s->folder = scratch_folder(error)))
        return false;
    words argv = {0};
    contestant_command(s->who, s->bounds, &argv);
    s->running = channel_open(&s->runner, argv.items, s->folder, error);
    words_free(&argv);
    if (!s->running)
        return false;
    const hearing heard = ask(s, "", 0, s->bounds.seconds + SETUP_SECONDS);
    int version;
    char form[16];
    if (heard == HEARD_LINE &&
        sscanf(s->runner.replies.text, "pivot-runner %d %15s", &version, form) == 2) {
        s->has_descriptor = strcmp(form, "solver") == 0;
        if (version == RUNNER_VERSION)
            return true;
        session_restart(s);
        return pivot_fail(error, "the runner of %s speaks protocol %d, and this pivot only %d",
                          s->who->label, version, RUNNER_VERSION);
    }
    conclude(s, heard, (question){s->pool, board, 0}, false, result);
    return result->verdict != VERDICT_OK ||
           pivot_fail(error, "the runner of %s did not introduce itself", s->who->label);
}

/* Sees that the runner is running and holds the boards asked about, sending `to_load` if not. */
static bool make_ready(session *s, question asked, question to_load, outcome *result,
                       pivot_error *error)
{
    if (s->who->build_error) {
        judge_fault(result, VERDICT_BUILD_ERROR, asked.first, "%s", s->who->build_error);
        return true;
    }
    if (!s->running && !start(s, asked.first, result, error))
        return false;
    const bool held = asked.first >= s->loaded.first &&
                      asked.first + asked.count <= s->loaded.first + s->loaded.count;
    if (result->verdict == VERDICT_OK && !held) {
        size_t size;
        char *request = request_pool(to_load, "", &size);
        s->loaded = to_load;
        const hearing heard = ask(s, request, size, s->bounds.seconds + SETUP_SECONDS);
        conclude(s, heard, (question){s->pool, asked.first, 0}, false, result);
        free(request);
    }
    return true;
}

/* No rounds means a check. */
static void request_solves(session *s, question asked, size_t rounds, double seconds,
                           outcome *result)
{
    char line[96];
    const size_t first = asked.first - s->loaded.first;
    const int size =
        rounds ? snprintf(line, sizeof line, "run %zu %zu %zu\n", first, asked.count, rounds)
               : snprintf(line, sizeof line, "check %zu %zu\n", first, asked.count);
    const double before = result->ns;
    conclude(s, ask(s, line, (size_t)size, seconds), asked, rounds == 0 && !s->has_descriptor,
             result);
    const double each = (result->ns - before) / (double)(asked.count * (rounds ? rounds : 1));
    if (result->verdict == VERDICT_OK && each > s->bounds.seconds * 1e9)
        judge_timeout(result, asked.first, s->bounds);
    if (each > s->slowest_ns)
        s->slowest_ns = each;
}

static size_t tiny_boards_from(const board_set *pool, size_t first, size_t end)
{
    size_t count = 0;
    for (; first + count < end && count < TINY_BOARDS_A_REQUEST; count++) {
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
        const question to_load = {s->pool, at, tiny ? tiny : 1};
        const bool together = !singly && s->running && s->has_descriptor;
        const question asked = {s->pool, at, together ? to_load.count : 1};
        if (!make_ready(s, asked, to_load, result, error))
            return false;
        if (result->verdict == VERDICT_OK)
            request_solves(s, asked, 0, s->bounds.seconds, result);
        if (!s->running && asked.count > 1) {
            /* The process took with it which board it was on. Should no board fail by itself,
             * the fault stands as it is. */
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
    if (s->who->kind != CONTESTANT_COMMAND)
        return check_range(s, first, first + count, false, result, error);
    for (size_t i = first; i < first + count && result->verdict == VERDICT_OK; i++)
        if (!whole_ask_command(s->who, s->pool, i, s->bounds, result, error))
            return false;
    return true;
}

static bool run(session *s, question asked, question to_load, size_t rounds, outcome *result,
                pivot_error *error)
{
    *result = (outcome){0};
    if (s->who->kind == CONTESTANT_COMMAND)
        return pivot_fail(error, "%s can only be timed as a whole process", s->who->label);
    if (asked.count == 0 || rounds == 0)
        return true;
    if (!make_ready(s, asked, to_load, result, error))
        return false;
    const double solves = (double)asked.count * (double)rounds;
    const double seconds = solves == 1         ? s->bounds.seconds
                           : s->slowest_ns > 0 ? s->bounds.seconds + 10e-9 * s->slowest_ns * solves
                                               : s->bounds.seconds * (double)asked.count;
    if (result->verdict == VERDICT_OK)
        request_solves(s, asked, rounds, seconds, result);
    return true;
}

bool session_warm(session *s, size_t first, size_t count, size_t rounds, outcome *result,
                  pivot_error *error)
{
    const question everything = {s->pool, 0, s->pool->count};
    return run(s, (question){s->pool, first, count}, everything, rounds, result, error);
}

bool session_cold(session *s, size_t board, outcome *result, pivot_error *error)
{
    const question asked = {s->pool, board, 1};
    session_restart(s);
    const bool fine = run(s, asked, asked, 1, result, error);
    session_restart(s);
    return fine;
}
