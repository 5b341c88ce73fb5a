#include "explain/analysis.h"

#include "base/clock.h"
#include "runner/debugging.h"
#include "toolchains/native_variant.h"

#include <math.h>

static const double CLOCK_TICK = 0.01;

session *analysis_open_session(const analysis *q, const contestant *who,
                               const char *const *settings)
{
    AUTO(string_list) environment = {0};
    string_list_add_all(&environment, settings);
    if (q->result->hash_seed)
        string_list_take(&environment, text_format(HASH_SEED_VARIABLE "=%u", q->result->hash_seed));
    session *s = session_open(who, q->plan->limits);
    session_change_launch(s,
                          (launch_changes){.environment = (const char *const *)environment.items});
    return s;
}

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
    AUTO(string_list) settings = {0};
    STRING_LIST_ADD(&settings, setting);
    if (output)
        STRING_LIST_ADD(&settings, RUNNER_UNBUFFERED "=1", "PYTHONUNBUFFERED=1");
    session *usual = q->session;
    q->session = analysis_open_session(q, who, (const char *const *)settings.items);
    session_record_output(q->session, output);
    const outcome result = analysis_try(q, f->board, f->expected, seconds);
    session_close(q->session);
    q->session = usual;

    return result;
}

const contestant *analysis_unoptimised(analysis *q)
{
    const contestant *who = q->result->who;
    if (!q->tried_to_rebuild && who->kept &&
        !contestant_build_unoptimised(who, &q->unoptimised, NULL))
        contestant_free(&q->unoptimised);
    q->tried_to_rebuild = true;
    return q->unoptimised.code_file ? &q->unoptimised : NULL;
}

double analysis_seconds(const analysis *q)
{
    return session_seconds(q->session) + clock_thread_seconds() - q->waiting_seconds;
}
