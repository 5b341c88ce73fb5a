#include "gbench/driver.h"

#include "cli/cases.h"
#include "support/clock.h"
#include "support/supervisor.h"
#include "timing/agenda.h"

#include <math.h>
#include <stdlib.h>

/* In nanoseconds. */
static const double REQUEST = 50e6;          /* the longest that one request should take */
static const double WARM_UP = 1e6;           /* before each sample, for the caches */
static const double SOLUTION_WARM_UP = 10e6; /* the same for a solution, and for its heap */
static const double JIT_WARM_UP = 40e6;      /* and where new boards may have it compiled anew */

/* A contestant's process. */
typedef struct {
    session *session;
    board_set boards; /* borrowed from a pool */
    bool warmed;
} lane;

/* Google Benchmark calls back without a context. */
static struct {
    case_options options;
    const char *agenda_path;
    roster field;
    trial by_hand;
    agenda todo;
    lane *lanes;
    char **failures; /* one per benchmark */
    bool found_fault;
} the;

enum { AGENDA = 0x100 };

static error_t parse(int key, char *text, struct argp_state *state)
{
    if (key == ARGP_KEY_INIT)
        state->child_inputs[0] = &the.options;
    else if (key == AGENDA)
        the.agenda_path = text;
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp_option options[] = {
    {"agenda", AGENDA, "FILE", OPTION_HIDDEN, "Take the samples that pivot bench wants", 0}, {0}};
static const struct argp_child children[] = {{.argp = &cli_cases}, {0}};
static const struct argp argp = {
    .options = options,
    .parser = parse,
    .children = children,
    .doc = "Time contestants in warm mode under Google Benchmark's own flags. A benchmark is named "
           "CONTESTANT/WORKLOAD/ROWSxCOLS, and an iteration is one solve. Read the Time column: "
           "CPU is only that of this program, which waits for the contestant's.\v"
           "Example:\n"
           "  pivot-gbench bfs wavefront --sizes 100 --benchmark_filter=maze\n\n"
           "Google Benchmark's flags:"};

void driver_help(void)
{
    argp_help(&argp, stdout, ARGP_HELP_SHORT_USAGE | ARGP_HELP_LONG | ARGP_HELP_DOC,
              "pivot-gbench");
}

/* Without an agenda from pivot bench, every figure that passes the survey is a benchmark. */
static void survey(void)
{
    trial *t = &the.by_hand;
    pivot_error error;
    the.options.request.mode_asked = true;
    the.options.request.mode = MODE_WARM;
    cli_require(trial_open(t, &the.options.request, &the.field, &cli_progress, &error) &&
                    trial_survey(t, &error),
                &error);
    cli_progress_clear();
    for (size_t i = 0; i < t->record.findings.count; i++)
        cli_note("%s", t->record.findings.items[i]);
    the.found_fault = t->record.findings.count > 0;
    the.todo.turns = allocate(t->record.case_count * the.field.count, sizeof(turn));
    for (size_t c = 0; c < t->record.case_count; c++) {
        for (size_t who = 0; who < the.field.count; who++) {
            const batch *b = trial_batch(t, c, who);
            if (!figure_is_ok(trial_figure(t, c, who)))
                continue;
            the.todo.turns[the.todo.names.count] =
                (turn){.c = c, .who = who, .boards = b->boards, .ns = b->ns};
            string_list_take(&the.todo.names, trial_name(t, c, who));
        }
    }
}

size_t driver_open(int argc, char **argv)
{
    pivot_error error;
    cli_begin(argv[0] = "pivot-gbench");
    cli_parse(&argp, argc, argv, NULL);
    cli_isa();
    const string_list *specs = &the.options.contestants;
    cli_require(supervisor_start(&error) &&
                    roster_open(&the.field, specs->items, specs->count, &cli_progress, &error),
                &error);
    if (the.agenda_path)
        cli_require(agenda_read(&the.todo, the.agenda_path, the.field.count, &error), &error);
    else
        survey();
    the.failures = allocate(the.todo.names.count + 1, sizeof *the.failures);
    the.lanes = allocate(the.field.count, sizeof *the.lanes);
    for (size_t who = 0; who < the.field.count; who++)
        the.lanes[who].session = session_open(&the.field.items[who], the.options.request.limits);
    return the.todo.names.count;
}

const char *driver_name(size_t benchmark)
{
    return the.todo.names.items[benchmark];
}

size_t driver_solves(size_t benchmark)
{
    return the.todo.turns[benchmark].solves;
}

/* Solves boards in rotation from `first`, in requests that are short enough for the time limit to
 * mean something. The outcome's time is that of them all. */
static outcome rotate(const turn *u, size_t first, size_t solves)
{
    const size_t most = (size_t)fmax(REQUEST / u->ns, 1);
    outcome result = {0};
    pivot_error error;
    double ns = 0;
    while (solves > 0 && result.verdict == VERDICT_OK) {
        const size_t wanted = solves < most ? solves : most;
        const size_t count = wanted < u->boards - first ? wanted : u->boards - first;
        const size_t passes = count == u->boards ? wanted / count : 1;
        cli_require(session_warm(the.lanes[u->who].session, first, count, passes, &result, &error),
                    &error);
        ns += result.ns;
        solves -= count * passes;
        first = (first + count) % u->boards;
    }
    result.ns = ns;
    return result;
}

/* Keeps a new process solving while its JIT compiler works. This goes by the clock, since the
 * survey timed code that was not yet compiled; the first request, which starts the process, is left
 * out. */
static outcome settle(const turn *u, double seconds)
{
    const size_t step = (size_t)fmax(REQUEST / u->ns, 1);
    outcome result = rotate(u, u->first, 1);
    const double until = clock_seconds() + seconds - result.ns * 1e-9;
    for (size_t at = u->first + 1; result.verdict == VERDICT_OK && clock_seconds() < until;
         at += step)
        result = rotate(u, at % u->boards, step);
    return result;
}

/* Solves the boards that come just before the sample's, which so stay unfamiliar. */
static outcome warm_up(const turn *u)
{
    lane *l = &the.lanes[u->who];
    const board_set *pool = &(the.agenda_path ? the.todo.pools : the.by_hand.pools)[u->c];
    if (l->boards.boards != pool->boards) {
        l->boards = (board_set){pool->boards, pool->answers, u->boards};
        session_use(l->session, &l->boards);
    }
    const contestant *c = &the.field.items[u->who];
    const double settling = trial_settling_seconds(&the.options.request, c);
    if (!l->warmed && settling > 0) {
        const outcome result = settle(u, settling);
        if (result.verdict != VERDICT_OK)
            return result;
        l->warmed = true;
    }
    const double ns = settling > 0                     ? JIT_WARM_UP
                      : c->kind == CONTESTANT_SOLUTION ? SOLUTION_WARM_UP
                                                       : WARM_UP;
    size_t solves = (size_t)(ns / u->ns);
    if (solves == 0 && (!l->warmed || u->ns < REQUEST))
        solves = 1;
    l->warmed = true;
    return rotate(u, (u->first + u->boards - solves % u->boards) % u->boards, solves);
}

static outcome sample(const turn *u, size_t solves)
{
    const outcome result = warm_up(u);
    return result.verdict == VERDICT_OK ? rotate(u, u->first, solves) : result;
}

/* The judge calls a solution once, so it need not free its memory or reset its globals, and a
 * round makes far more calls than the survey did. A leak is cured by a new process. */
static outcome reconsider(const turn *u, size_t solves, outcome failure)
{
    lane *l = &the.lanes[u->who];
    session_restart(l->session);
    l->warmed = false;
    if (failure.verdict == VERDICT_MEMORY && (failure = sample(u, solves)).verdict == VERDICT_OK)
        return failure;
    outcome fresh;
    pivot_error error;
    cli_require(session_check(l->session, failure.board, 1, &fresh, &error), &error);
    if (fresh.verdict == VERDICT_OK)
        snprintf(failure.detail, sizeof failure.detail, "%s", SECOND_CALL_ADVICE);
    return failure;
}

const char *driver_time(size_t benchmark, size_t solves, double *seconds)
{
    *seconds = 0;
    if (the.failures[benchmark])
        return the.failures[benchmark];
    turn *u = &the.todo.turns[benchmark];
    outcome result = sample(u, solves);
    if (result.verdict != VERDICT_OK && the.field.items[u->who].kind == CONTESTANT_SOLUTION)
        result = reconsider(u, solves, result);
    u->first = (u->first + solves) % u->boards;
    if (result.verdict == VERDICT_OK) {
        *seconds = result.ns * 1e-9;
        return NULL;
    }
    the.found_fault = true;
    the.lanes[u->who].warmed = false;
    /* A contestant that has been wrong gets no more times. */
    for (size_t i = 0; i < the.todo.names.count; i++) {
        const bool refused =
            verdict_disqualifies(result.verdict) && the.todo.turns[i].who == u->who;
        if (!the.failures[i] && (i == benchmark || refused))
            the.failures[i] = failure_to_message(&result);
    }
    return the.failures[benchmark];
}

int driver_close(const char *trouble)
{
    if (trouble && (the.todo.names.count > 0 || !the.found_fault))
        cli_die("%s", trouble);
    for (size_t who = 0; who < the.field.count; who++)
        session_close(the.lanes[who].session);
    for (size_t i = 0; i < the.todo.names.count; i++)
        free(the.failures[i]);
    free(the.failures);
    free(the.lanes);
    agenda_free(&the.todo);
    if (!the.agenda_path)
        trial_close(&the.by_hand);
    roster_close(&the.field);
    case_options_free(&the.options);
    return cli_end(the.found_fault ? EXIT_FINDING : EXIT_FINE);
}
