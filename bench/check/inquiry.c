#include "check/inquiry.h"

#include <math.h>
#include <stdlib.h>

static const double NATIVE_PATIENCE = 2, OTHER_PATIENCE = 8;

outcome inquiry_try(inquiry *q, const pivot_board *board, int answer, double seconds)
{
    const board_set one = {.boards = (pivot_board **)&board, .answers = &answer, .count = 1};
    outcome result = {0};
    session_use(q->session, &one);
    session_set_time_limit(q->session, fmin(seconds, q->plan->bounds.seconds));
    if (!q->failed && !session_check(q->session, 0, 1, &result, q->error))
        q->failed = true;
    session_use(q->session, NULL);
    return result;
}

static void tell(const inquiry *q, const char *doing)
{
    char *text = text_format("%s: %s", q->result->who->label, doing);
    progress_step(q->plan->progress, 1, text);
    free(text);
}

bool inquiry_run(const check_plan *plan, check_result *result, pivot_error *error)
{
    if (plan->as_found)
        return true;
    const contestant *who = result->who;
    const verdict gravest = check_verdict(result);
    inquiry q = {.plan = plan,
                 .result = result,
                 .session = session_open(who, plan->bounds),
                 .patience = contestant_is_native(who) ? NATIVE_PATIENCE : OTHER_PATIENCE,
                 .error = error};
    finding *f = &result->findings[gravest];
    if (gravest >= VERDICT_CRASH && gravest <= VERDICT_WRONG && f->board) {
        tell(&q, "shrinking the board");
        inquiry_shrink(&q, f);
        tell(&q, "looking for a known misreading");
        inquiry_diagnose(&q, f);
    }
    if (result->slow && gravest < VERDICT_BUILD_ERROR) {
        tell(&q, "measuring how its time grows");
        inquiry_measure_growth(&q);
    }
    session_close(q.session);
    return !q.failed;
}
