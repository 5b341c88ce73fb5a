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
static const double REQUEST = 1.5e6, ESTIMATE = 3e6;
static const double WARM_UP = 2e6, REFRESH = 0.5e6, NEEDS_NO_REFRESH = 5e6;

/* A JIT has finished when a step of its warm-up is no faster than the steps before. */
static const double JIT_STEP = 40e6, JIT_GAIN = 0.95;
enum { JIT_LEAST_STEPS = 12, JIT_STEADY_STEPS = 7, JIT_MOST_STEPS = 40 };

struct sampler {
    timing_method *method;
    const contestant *who;
    session *session;
    pivot_error *error;
    rng random;
    int shift;
    bool renewed, process_is_warm, case_is_warm;
    bool tested, remembers; /* its answers */

    const board_set *set;
    size_t warm_up_count, next_warm_up;
    bool timed_again, fit;
    double solves, solves_ns; /* so far in this case */
    load_history history;
    sample_part *parts;
    size_t part_count;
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
    free(s->parts);
    free(s);
}

void sampler_renew(sampler *s, int shift)
{
    session_restart(s->session);
    s->shift = shift;
    s->renewed = s->process_is_warm = s->case_is_warm = false;
}

void sampler_end_case(sampler *s)
{
    if (!contestant_has_jit(s->who))
        sampler_renew(s, s->shift);
    s->case_is_warm = false;
    s->solves = s->solves_ns = 0;
    s->history = (load_history){0};
}

void sampler_use(sampler *s, const board_set *set, size_t warm_up_count, bool timed_again)
{
    session_use(s->session, s->set = set);
    s->warm_up_count = warm_up_count ? warm_up_count : set->count;
    s->timed_again = timed_again || !warm_up_count;
    s->fit = false;
}

/* Chooses the layout, the offsets and the hash seed of the next process. */
static void vary_process(sampler *s)
{
    const contestant *who = s->who;
    pivot_error cause;
    const char *program =
        who->link.count ? layouts_program(s->method->layouts, who, s->shift, &cause) : NULL;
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
    load_probe(!mode_times_whole_process(s->method->mode) && !contestant_has_jit(s->who));
    if (!s->tested && !mode_is_one_call(s->method->mode)) {
        s->remembers = remembers_answers(s->who, s->method->request);
        s->tested = true;
    }
    if (!s->fit && s->remembers && !mode_is_one_call(s->method->mode) &&
        (s->timed_again || board_set_has_repeats(s->set))) {
        static const char reason[] = "remembers its answers, and some boards come more than once";
        if (method_fall_back(s->method, s->who, reason))
            return SAMPLE_START_OVER;
        pivot_fail(s->error, "%s %s, so it cannot be timed on them in warm mode: use --mode cold",
                   s->who->label, reason);
        return SAMPLE_UNFIT;
    }
    s->fit = true;
    if (!s->renewed)
        vary_process(s);
    return SAMPLE_OK;
}

static sample_status handle_failure(sampler *s, board_view boards, outcome failure)
{
    const bool alone = mode_is_one_call(s->method->mode);
    const calls_status blame =
        alone ? CALLS_FAULT : blame_failure(s->session, s->who, boards, &failure, s->error);
    sampler_renew(s, s->shift);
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

/* One request to the runner, which is started and given the boards off the clock. */
static bool run_in_process(sampler *s, board_view boards, size_t passes, outcome *result)
{
    const board_set one = {&s->set->boards[boards.first], &s->set->answers[boards.first], 1};
    const size_t offset = mode_is_one_call(s->method->mode) ? boards.first : 0;
    if (mode_is_one_call(s->method->mode)) {
        sampler_renew(s, s->shift);
        vary_process(s);
        session_use(s->session, &one);
    }
    bool fine = session_load(s->session, boards.first - offset, result, s->error);
    if (fine && result->verdict == VERDICT_OK) {
        if (mode_is_one_call(s->method->mode) && !contestant_is_judged(s->who))
            pin_to_first_processor(session_process(s->session));
        const process_times before = process_times_of(session_process(s->session));
        fine =
            session_warm(s->session, boards.first - offset, boards.count, passes, result, s->error);
        const process_times after = process_times_of(session_process(s->session));
        const process_times spent = {after.running_ns - before.running_ns,
                                     after.waiting_ns - before.waiting_ns,
                                     after.other_threads_ns - before.other_threads_ns};
        const double own =
            spent.running_ns > 0 ? load_own_time(&s->history, result->ns, spent) : result->ns;
        /* It may have waited for a processor because its own child had that. */
        if (own < result->ns && !process_has_had_children(session_process(s->session)))
            result->ns = own;
    }
    if (mode_is_one_call(s->method->mode))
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
static sample_status run(sampler *s, timing_mode mode, board_view boards, size_t passes, double *ns)
{
    outcome result;
    if (!(mode_times_whole_process(mode) ? run_as_process(s, boards, &result)
                                         : run_in_process(s, boards, passes, &result)))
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
        status = run(s, MODE_WARM, (board_view){s->set, first, count}, passes, &ns);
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

sample_status sampler_warm_up(sampler *s)
{
    sample_status status = make_ready(s);
    if (status || s->method->mode != MODE_WARM)
        return status;
    const bool jit = contestant_has_jit(s->who);
    double ns;
    if (!s->process_is_warm) /* the first call starts the process, and touches its memory */
        status = spend(s, 1, 0, &ns);
    if (!status && !s->process_is_warm && jit)
        status = wait_for_jit(s);
    const bool is_slow = s->solves_ns > NEEDS_NO_REFRESH * s->solves;
    const double budget = s->case_is_warm ? REFRESH : jit ? JIT_STEP : WARM_UP;
    if (!status && !(is_slow && (s->case_is_warm || !jit)))
        status = spend(s, budget, JIT_STEP, &ns);
    s->process_is_warm = s->case_is_warm = !status;
    return status;
}

static sample_status time_in_mode(sampler *s, timing_mode mode, size_t first, size_t count,
                                  size_t solves, double *ns)
{
    *ns = 0;
    free(s->parts);
    s->parts = NULL;
    s->part_count = 0;
    sample_status status = make_ready(s);
    for (size_t done = 0; !status && done < solves;) {
        const size_t at = done % count;
        if (s->remembers && done > 0 && at == 0) {
            sampler_renew(s, s->shift);
            if ((status = sampler_warm_up(s)))
                break;
        }
        size_t most = mode_is_one_call(mode) ? 1
                      : mode == MODE_WARM    ? solves_in(s, REQUEST)
                                             : count;
        most = most < solves - done ? most : solves - done;
        const size_t boards = most < count - at ? most : count - at;
        const size_t passes = boards < count || s->remembers ? 1 : most / count;
        const double before = *ns;
        status = run(s, mode, (board_view){s->set, first + at, boards}, passes, ns);
        s->parts = grow(s->parts, s->part_count, sizeof *s->parts);
        s->parts[s->part_count++] =
            (sample_part){first + at, boards, (*ns - before) / (double)passes};
        done += boards * passes;
    }
    return status;
}

sample_status sampler_time(sampler *s, size_t first, size_t count, size_t solves, double *ns)
{
    return time_in_mode(s, s->method->mode, first, count, solves, ns);
}

const sample_part *sampler_parts(const sampler *s, size_t *count)
{
    *count = s->part_count;
    return s->parts;
}

sample_status sampler_time_each(sampler *s, const board_set *set, size_t together, double *ns)
{
    session_use(s->session, s->set = set);
    together = mode_is_one_call(s->method->mode) ? 0 : together;
    outcome result = {0};
    if (together > 0 && !session_time_each(s->session, 0, together, ns, &result, s->error))
        return SAMPLE_ERROR;
    sample_status status = result.verdict == VERDICT_OK
                               ? SAMPLE_OK
                               : handle_failure(s, (board_view){set, 0, together}, result);
    for (size_t i = together; !status && i < set->count; i++) {
        ns[i] = 0;
        status = run(s, s->method->mode, (board_view){set, i, 1}, 1, &ns[i]);
    }
    return status;
}

sample_status sampler_estimate(sampler *s, board_cost *cost)
{
    sample_status status = make_ready(s);
    const double start = (double)clock_ns();
    status = status ? status : sampler_warm_up(s);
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
    *cost = mode_is_one_call(s->method->mode)
                ? (board_cost){board_ns, all_ns, 0}
                : (board_cost){board_ns, board_ns, fmax(all_ns - solve_ns, 0)};
    return status;
}

bool sampler_remembers(const sampler *s)
{
    return s->remembers;
}

const fault *sampler_fault(const sampler *s)
{
    return &s->fault;
}
