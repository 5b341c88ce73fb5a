#include "explain/analysis.h"

#include "base/clock.h"
#include "runner/debugging.h"
#include "toolchains/native_variant.h"

#include <math.h>
#include <stdlib.h>

static const double NATIVE_BUDGET = 2, OTHER_BUDGET = 8, CLOCK_TICK = 0.01;
static const double ALWAYS_FAILS_BUDGET = 0.4;

outcome analysis_try(analysis *q, const pivot_board *board, int answer, double seconds)
{
    const board_set one = {.boards = (pivot_board **)&board, .answers = &answer, .count = 1};
    outcome result = {0};
    session_use(q->session, &one);
    session_set_time_limit(q->session, fmin(seconds, q->plan->limits.seconds));
    const double start = session_seconds(q->session);
    q->waiting_seconds -= clock_thread_seconds();
    if (!q->failed && !session_check(q->session, 0, 1, &result, q->error))
        q->failed = true;
    q->waiting_seconds += clock_thread_seconds();
    /* The runner reports wall time, which includes waiting for a processor. */
    result.ns = fmin(result.ns, (session_seconds(q->session) - start + CLOCK_TICK) * 1e9);
    session_use(q->session, NULL);
    return result;
}

outcome analysis_try_as(analysis *q, const contestant *who, const char *setting, const fault *f,
                        double seconds, printed *output)
{
    contestant changed = *who;
    changed.environment = (string_list){0};
    string_list_extend(&changed.environment, &who->environment);
    STRING_LIST_ADD(&changed.environment, setting);
    if (output)
        STRING_LIST_ADD(&changed.environment, RUNNER_UNBUFFERED "=1", "PYTHONUNBUFFERED=1");
    session *usual = q->session;
    q->session = session_open(&changed, q->plan->limits);
    session_record_output(q->session, output);
    const outcome result = analysis_try(q, f->board, f->expected, seconds);
    session_close(q->session);
    q->session = usual;
    string_list_free(&changed.environment);
    return result;
}

const contestant *analysis_unoptimised(analysis *q)
{
    const contestant *who = q->result->who;
    if (!q->tried_to_rebuild && contestant_has_variants(who) && !check_is_quick(q->plan) &&
        !contestant_build_unoptimised(who, &q->unoptimised, NULL))
        roster_close(&q->unoptimised);
    q->tried_to_rebuild = true;
    return q->unoptimised.items;
}

double analysis_seconds(const analysis *q)
{
    return session_seconds(q->session) + clock_thread_seconds() - q->waiting_seconds;
}

static void show_step(const analysis *q, const char *doing)
{
    char *text = text_format("%s: %s", q->result->who->label, doing);
    progress_step(q->plan->progress, 1, text);
    free(text);
}

static void explain_bug(analysis *q, failure *f)
{
    const bool always_fails = check_always_fails(q->result);
    const double usual_budget = q->budget;
    show_step(q, "shrinking the board");
    q->budget = always_fails ? ALWAYS_FAILS_BUDGET : usual_budget;
    analysis_shrink(q, f);
    q->budget = usual_budget;
    show_step(q, "looking for the cause");
    analysis_find_uninitialised(q, f);
    if (!always_fails && !f->uninitialised && !f->memory_error &&
        !f->fault.outcome.site.sanitizer_found)
        analysis_diagnose(q, f);
}

/* The run that found the fault kept no output, and its buffers were lost if it crashed. */
static void record_output(analysis *q, failure *f)
{
    const outcome *found = &f->fault.outcome;
    const double seconds = found->verdict == VERDICT_TIMEOUT ? OUTPUT_SECONDS : INFINITY;
    const outcome again = analysis_try_as(q, q->result->who, NULL, &f->fault, seconds, &f->printed);
    f->printed_elsewhere = again.verdict != found->verdict || again.answer != found->answer;
}

bool analysis_run(const check_plan *plan, check_result *result, pivot_error *error)
{
    const contestant *who = result->who;
    const verdict worst = check_verdict(result);
    /* The time and memory of a sanitized build say nothing about the solution. */
    const bool limits_count = !contestant_is_sanitized_build(who);
    analysis q = {.plan = plan,
                  .result = result,
                  .session = session_open(who, plan->limits),
                  .budget = contestant_is_machine_code(who) ? NATIVE_BUDGET : OTHER_BUDGET,
                  .error = error};
    session_count_short_sleeps(q.session);
    failure *f = &result->failures[worst];
    if (f->fault.board && verdict_is_bug(worst) && !plan->as_found)
        explain_bug(&q, f);
    else if (f->fault.board && !check_is_quick(plan) && (limits_count || verdict_is_bug(worst)))
        analysis_find_uninitialised(&q, f);
    if (result->failures[VERDICT_CRASH].fault.board)
        analysis_find_crash_line(&q, &result->failures[VERDICT_CRASH]);
    for (f = result->failures; plan->show_output && f < result->failures + VERDICT_COUNT; f++)
        if (f->fault.board)
            record_output(&q, f);
    if (result->slow && limits_count && !plan->as_found && worst != VERDICT_BUILD_ERROR &&
        !check_always_fails(result)) {
        show_step(&q, "measuring how its time grows");
        analysis_measure_growth(&q);
    }
    session_close(q.session);
    roster_close(&q.unoptimised);
    return !q.failed;
}
