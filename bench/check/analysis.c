#include "check/analysis.h"

#include <math.h>
#include <stdlib.h>

static const double NATIVE_PATIENCE = 2, OTHER_PATIENCE = 8;

outcome analysis_try(analysis *q, const pivot_board *board, int answer, double seconds)
{
    const board_set one = {.boards = (pivot_board **)&board, .answers = &answer, .count = 1};
    outcome result = {0};
    session_use(q->session, &one);
    session_set_time_limit(q->session, fmin(seconds, q->plan->limits.seconds));
    if (!q->failed && !session_check(q->session, 0, 1, &result, q->error))
        q->failed = true;
    session_use(q->session, NULL);
    return result;
}

static void tell(const analysis *q, const char *doing)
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
    const verdict gravest = check_verdict(result);
    analysis q = {.plan = plan,
                  .result = result,
                  .session = session_open(who, plan->limits),
                  .patience = contestant_is_native(who) ? NATIVE_PATIENCE : OTHER_PATIENCE,
                  .error = error};
    finding *f = &result->findings[gravest];
    if (verdict_is_bug(gravest) && gravest <= VERDICT_WRONG && f->board) {
        tell(&q, "shrinking the board");
        analysis_shrink(&q, f);
        tell(&q, "looking for a known misreading");
        analysis_diagnose(&q, f);
    }
    if (result->slow && gravest < VERDICT_BUILD_ERROR) {
        tell(&q, "measuring how its time grows");
        analysis_measure_growth(&q);
    }
    session_close(q.session);
    return !q.failed;
}
