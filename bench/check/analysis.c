#include "check/analysis.h"

#include "support/clock.h"

#include <math.h>
#include <stdlib.h>

static const double NATIVE_BUDGET = 2, OTHER_BUDGET = 8, CLOCK_TICK = 0.01;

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

bool analysis_run(const check_plan *plan, check_result *result, pivot_error *error)
{
    if (plan->as_found)
        return true;
    const contestant *who = result->who;
    const verdict worst = check_verdict(result);
    analysis q = {.plan = plan,
                  .result = result,
                  .session = session_open(who, plan->limits),
                  .budget = contestant_is_machine_code(who) ? NATIVE_BUDGET : OTHER_BUDGET,
                  .error = error};
    session_count_short_sleeps(q.session);
    failure *f = &result->failures[worst];
    if (verdict_is_bug(worst) && f->fault.board) {
        show_step(&q, "shrinking the board");
        analysis_shrink(&q, f);
        show_step(&q, "looking for a known misreading");
        analysis_diagnose(&q, f);
    }
    if (result->slow && worst != VERDICT_BUILD_ERROR) {
        show_step(&q, "measuring how its time grows");
        analysis_measure_growth(&q);
    }
    session_close(q.session);
    return !q.failed;
}
