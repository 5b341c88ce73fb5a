#include "measure/sampler.h"

#include "base/memory.h"
#include "base/rng.h"
#include "measure/hyperfine.h"
#include "measure/layout.h"
#include "measure/load.h"
#include "measure/remembering.h"
#include "runner/protocol.h"
#include "session/blame.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

/* In nanoseconds. Most requests this short run without losing the processor. */
static const double REQUEST = 2e6, ESTIMATE = 1e6;
static const double WARM_UP = 0.5e6, NEEDS_NO_REFRESH = 5e6;

/* The kernel's two accounts of a process are not read at the same moment. */
static const double READING_ERROR = 50e3;

/* A JIT has finished when a step of its warm-up is no faster than the steps before. */
static const double JIT_STEP = 40e6, JIT_GAIN = 0.95;
enum { JIT_LEAST_STEPS = 12, JIT_STEADY_STEPS = 7, JIT_MOST_STEPS = 40 };

struct sampler {
    timing_method *method;
    const contestant *who;
    session *session;
    pivot_error *error;
    rng random;
    int part;
    bool renewed, process_is_warm, case_is_warm;
    bool tested, remembers; /* its answers */

    const board_set *set;
    size_t warm_up_count, next_warm_up;
    bool timed_again;
    double solves, solves_ns; /* so far in this case */
    load_history history;
    bool is_parallel;
    fault fault;
};

sampler *sampler_open(timing_method *method, const contestant *who, pivot_error *error)
{
    sampler *s = allocate(1, sizeof *s);
    *s = (sampler){.method = method,
                   .who = who,
                   .error = error,
                   .random = rng_unseeded(),
                   .tested = !who->language}; /* the built-ins' own tests hold them to no state */

    s->session = method_session(&method->request, s->who);
    return s;
}

void sampler_close(sampler *s)
{
    if (!s)
        return;
    session_close(s->session);

    fault_free(&s->fault);
    free(s);
}

void sampler_renew(sampler *s, int part)
{
    session_restart(s->session);
    s->part = part;
    s->renewed = s->process_is_warm = s->case_is_warm = false;
}

void sampler_forget(sampler *s)
{
    if (s->remembers || !contestant_has_jit(s->who))
        sampler_renew(s, s->part);
}

/* The built-ins' own tests hold them to no state. */
static bool has_no_state(const contestant *who)
{
    return who->kind == CONTESTANT_BUILT_IN && !who->commit;
}

void sampler_begin_case(sampler *s, int part)
{
    if (contestant_has_jit(s->who))
        return;
    if (!has_no_state(s->who) || part != s->part)
        sampler_renew(s, part);
    cpu_set_t ours;
    if (session_process(s->session) > 0 && sched_getaffinity(0, sizeof ours, &ours) == 0)
        sched_setaffinity(session_process(s->session), sizeof ours, &ours);
}

void sampler_end_case(sampler *s)
{
    if (!contestant_has_jit(s->who) && !has_no_state(s->who))
        sampler_renew(s, s->part);
    sampler_next_case(s);
}

void sampler_next_case(sampler *s)
{
    if (s->remembers && !contestant_has_jit(s->who))
        sampler_renew(s, s->part);
    s->case_is_warm = false;
    s->solves = s->solves_ns = 0;
    s->history = (load_history){0};
    s->is_parallel = false;
}

void sampler_use(sampler *s, const board_set *set, size_t warm_up_count, bool timed_again)
{
    session_use(s->session, s->set = set);
    s->warm_up_count = warm_up_count;
    s->timed_again = timed_again;
}

/* Chooses the layout, the offsets and the hash seed of the next process. */
static void vary_process(sampler *s)
{
    const contestant *who = s->who;
    pivot_error cause;
    const char *program =
        who->link.count ? layouts_program(s->method->layouts, who, s->part, &cause) : NULL;
    if (who->link.count && !program)
        method_note(s->method,
                    text_format("%s could not be linked again, so up to 10%% of its time "
                                "may be due to the position of its code: %s",
                                who->label, cause.message));
    AUTO_FREE char *seed =
        hash_seed_is_chosen() ? NULL : text_format(HASH_SEED_VARIABLE "=%u", rng_next(&s->random));
    AUTO_FREE char *offset = text_format(RUNNER_OFFSET "=%*s", 16 * rng_below(&s->random, 256), "");
    session_change_launch(
        s->session, (launch_changes){.code_file = program, .environment = ARGUMENTS(offset, seed)});
    s->renewed = true;
}

/* Sees that no board can come twice to a process that would remember it. */
static sample_status make_ready(sampler *s)
{
    if (mode_times_whole_process(s->method->mode) || contestant_has_jit(s->who))
        load_cannot_be_left_out();
    if (!s->tested && !mode_is_one_call(s->method->mode)) {
        s->remembers = remembers_answers(s->who, s->method->request);
        s->tested = true;
    }
    if (s->remembers && s->timed_again && !mode_is_one_call(s->method->mode)) {
        if (method_fall_back(s->method, s->who, REMEMBERS))
            return SAMPLE_START_OVER;
        pivot_fail(s->error, "%s " UNFIT_REASON, s->who->label);
        return SAMPLE_UNFIT;
    }

    if (!s->renewed)
        vary_process(s);
    return SAMPLE_OK;
}

static sample_status handle_failure(sampler *s, board_view boards, outcome failure)
{
    const bool alone = mode_is_one_call(s->method->mode);
    const calls_status blame =
        alone ? CALLS_FAULT : blame_failure(s->session, s->who, boards, &failure, s->error);
    sampler_renew(s, s->part);
    if (blame == CALLS_ERROR)
        return SAMPLE_ERROR;
    if (blame == CALLS_NOT_REPEATABLE && method_fall_back_after(s->method, s->who, &failure))
        return SAMPLE_START_OVER;
    fault_set(&s->fault, &failure, s->set);
    return SAMPLE_FAULT;
}

/* A descriptor's first call takes about as long as fetching its code, which depends on the core on
 * which the last process ran. So they all use one. A solution may want more, for its threads. */
static void pin_to_first_processor(pid_t runner)
{
    cpu_set_t cores = {0};
    sched_getaffinity(0, sizeof cores, &cores);
    for (int core = CPU_SETSIZE - 1; CPU_COUNT(&cores) > 1; core--)
        CPU_CLR(core, &cores);
    sched_setaffinity(runner, sizeof cores, &cores);
}

/* The time that other processes took is in the longest of the single times. None is cut to below
 * the mean of the time that is `left`. */
static void take_from_longest(double *each, size_t count, double lost, double left)
{
    for (double taken = lost; taken > 0 && lost > 0; lost -= taken) {
        double *longest = each;
        for (double *ns = each; ns < each + count; ns++)
            longest = *ns > *longest ? ns : longest;
        taken = fmax(fmin(lost, floor(*longest - left / (double)count)), 0);
        *longest -= taken;
    }
}

/* One request to a runner that holds the boards. `each` may be NULL. */
static bool ask_runner(sampler *s, board_view boards, size_t passes, double *each, outcome *result)
{
    const double solves = (double)(boards.count * passes);
    session_set_warm_limit(s->session, s->solves ? s->method->request.limits.seconds +
                                                       10e-9 * solves * s->solves_ns / s->solves
                                                 : INFINITY);
    const pid_t runner = session_process(s->session);
    const process_times before = process_times_of(runner);
    if (!(each ? session_time_each(s->session, boards.first, boards.count, each, result, s->error)
               : session_warm(s->session, boards.first, boards.count, passes, result, s->error)))
        return false;
    const process_times after = process_times_of(runner);
    const process_times spent = {after.running_ns - before.running_ns,
                                 after.waiting_ns - before.waiting_ns,
                                 after.other_threads_ns - before.other_threads_ns};
    if (result->verdict != VERDICT_OK || spent.running_ns <= 0)
        return true;
    s->is_parallel |= spent.other_threads_ns > spent.running_ns / 10 + READING_ERROR;
    const double own = load_own_time(&s->history, result->ns, spent);
    /* It may have waited for a processor because its own child had that. */
    if (own < result->ns && !process_has_had_children(runner)) {
        if (each)
            take_from_longest(each, boards.count, result->ns - own, own);
        result->ns = own;
    }
    return true;
}

/* The runner is started and given the boards off the clock. */
static bool run_in_process(sampler *s, board_view boards, size_t passes, double *each,
                           outcome *result)
{
    const bool alone = mode_is_one_call(s->method->mode);
    const board_set one = {&s->set->boards[boards.first], &s->set->answers[boards.first], 1};
    const size_t offset = alone ? boards.first : 0;
    if (alone) {
        sampler_renew(s, s->part);
        vary_process(s);
        session_use(s->session, &one);
    }
    boards.first -= offset;
    bool fine = session_load(s->session, boards.first, result, s->error);
    if (fine && result->verdict == VERDICT_OK) {
        if (alone && !contestant_is_judged(s->who))
            pin_to_first_processor(session_process(s->session));
        fine = ask_runner(s, boards, passes, each, result);
    }
    if (alone)
        session_use(s->session, s->set);
    result->board += offset;
    return fine;
}

static bool run_as_process(sampler *s, board_view boards, outcome *result)
{
    return s->method->hyperfine_output
               ? hyperfine_time(s->method, s->who, session_launch(s->session), boards, result,
                                s->error)
               : session_check(s->session, boards.first, 1, result, s->error);
}

/* Adds the time of one request, or of one whole process, to *ns. */
static sample_status run(sampler *s, timing_mode mode, board_view boards, size_t passes,
                         double *each, double *ns)
{
    outcome result;
    if (!(mode_times_whole_process(mode) ? run_as_process(s, boards, &result)
                                         : run_in_process(s, boards, passes, each, &result)))
        return SAMPLE_ERROR;
    if (result.verdict != VERDICT_OK)
        return handle_failure(s, boards, result);
    *ns += result.ns;
    s->solves += (double)(boards.count * passes);
    s->solves_ns += fmax(result.ns, 1);
    return SAMPLE_OK;
}

/* How many solves should take this long. The mean is trusted only for a few times as many solves
 * as it has seen. */
static size_t solves_in(const sampler *s, double ns)
{
    return s->solves ? (size_t)fmax(fmin(ns * s->solves / s->solves_ns, 8 * s->solves), 1) : 1;
}

/* Solves warm-up boards in rotation for `budget` of solving or `wall` in all, and sets their mean
 * time. Copying a board can take far longer than solving it. */
static sample_status spend(sampler *s, double budget, double wall, double *board_ns)
{
    sample_status status = SAMPLE_OK;
    double ns = 0, solves = 0;
    for (const double start = (double)clock_ns();
         !status && ns < budget && (solves == 0 || (double)clock_ns() - start < wall);) {
        const size_t first = s->next_warm_up % s->warm_up_count, left = s->warm_up_count - first;
        const size_t wanted = solves_in(s, fmin(budget - ns, REQUEST));
        const size_t count = wanted < left ? wanted : left, passes = first ? 1 : wanted / count;
        status = run(s, MODE_WARM, (board_view){s->set, first, count}, passes, NULL, &ns);
        s->next_warm_up = first + count;
        solves += (double)(count * passes);
    }
    *board_ns = ns / solves;
    return status;
}

static sample_status wait_for_jit(sampler *s)
{
    sample_status status = SAMPLE_OK;
    double best = INFINITY, ns;
    const double until = (double)clock_ns() + JIT_MOST_STEPS * JIT_STEP;
    for (int step = 0, steady = 0; !status && (double)clock_ns() < until &&
                                   (step < JIT_LEAST_STEPS || steady < JIT_STEADY_STEPS);
         step++) {
        status = spend(s, JIT_STEP, JIT_STEP, &ns);
        steady = ns < best * JIT_GAIN ? 0 : steady + 1;
        best = fmin(best, ns);
    }
    s->solves = s->solves_ns = 0; /* those were of slower code */
    return status;
}

sample_status sampler_warm_up(sampler *s, double refresh_ns)
{
    sample_status status = make_ready(s);
    if (status || s->method->mode != MODE_WARM)
        return status;
    const bool jit = contestant_has_jit(s->who);
    double ns = 0;
    if (!s->case_is_warm) /* the first call starts the process, and touches its memory */
        status = spend(s, 1, 0, &ns);
    if (!status && !s->process_is_warm && jit)
        status = wait_for_jit(s);
    const bool is_slow = s->solves_ns > NEEDS_NO_REFRESH * s->solves;
    const double budget = s->case_is_warm ? refresh_ns
                          : jit           ? JIT_STEP
                                          : fmax(WARM_UP - ns, WARM_UP / 2);
    if (!status && budget > 0 && !(is_slow && (s->case_is_warm || !jit)))
        status = spend(s, budget, JIT_STEP, &ns);
    s->process_is_warm = s->case_is_warm = !status;
    return status;
}

static sample_status time_in_mode(sampler *s, timing_mode mode, size_t first, size_t count,
                                  size_t solves, double *ns)
{
    *ns = 0;

    sample_status status = make_ready(s);
    for (size_t done = 0; !status && done < solves;) {
        const size_t at = done % count;
        if (s->remembers && done > 0 && at == 0) {
            sampler_renew(s, s->part);
            if ((status = sampler_warm_up(s, 0)))
                break;
        }
        size_t most = mode_is_one_call(mode) ? 1
                      : mode == MODE_WARM    ? solves_in(s, REQUEST)
                                             : count;
        most = most < solves - done ? most : solves - done;
        const size_t boards = most < count - at ? most : count - at;
        const size_t passes = boards < count || s->remembers ? 1 : most / count;
        status = run(s, mode, (board_view){s->set, first + at, boards}, passes, NULL, ns);
        done += boards * passes;
    }
    return status;
}

sample_status sampler_time(sampler *s, size_t first, size_t count, size_t solves, double *ns)
{
    return time_in_mode(s, s->method->mode, first, count, solves, ns);
}

sample_status sampler_time_each(sampler *s, size_t first, size_t count, double *ns)
{
    const sample_status status = make_ready(s);
    return status ? status
                  : run(s, MODE_WARM, (board_view){s->set, first, count}, 1, ns, &(double){0});
}

sample_status sampler_estimate(sampler *s, board_cost *cost)
{
    sample_status status = make_ready(s);
    const double start = (double)clock_ns();
    status = status ? status : sampler_warm_up(s, 0);
    double ns = 0, solve_ns = 0, boards = 0;
    /* The start of a process that solves many boards must not count as solving. */
    const timing_mode mode = s->method->mode == MODE_PROCESS ? MODE_WARM : s->method->mode;
    /* From the last board back, since the warm-up has used the first ones. */
    for (size_t left = s->set->count, count = 1; !status && left > 0 && solve_ns < ESTIMATE;
         count = 4 * count < left ? 4 * count : left) {
        left = mode_is_one_call(s->method->mode) ? 0 : left - count;
        status = time_in_mode(s, mode, left, count, count, &ns);
        solve_ns += ns;
        boards += (double)count;
    }

    const double all_ns = (double)clock_ns() - start, board_ns = fmax(solve_ns / boards, 1);
    const bool alone = mode_is_one_call(s->method->mode), warm = s->method->mode == MODE_WARM;
    *cost = (board_cost){.solve_ns = board_ns,
                         .wall_ns = alone ? all_ns : board_ns,
                         .start_ns = alone ? 0 : fmax(all_ns - solve_ns, 0),
                         .times_each = warm && session_can_time_each(s->session),
                         .is_parallel = !warm || s->is_parallel || contestant_has_jit(s->who) ||
                                        (!status && s->who->language &&
                                         process_has_had_children(session_process(s->session)))};
    return status;
}

const contestant *sampler_contestant(const sampler *s)
{
    return s->who;
}

const fault *sampler_fault(const sampler *s)
{
    return &s->fault;
}
