#include "explain/explain.h"

#include "explain/analysis.h"

#include <math.h>

/* In seconds, for each step. */
static const double NATIVE_BUDGET = 2, OTHER_BUDGET = 8, ALWAYS_FAILS_BUDGET = 0.4;

static void show_step(const analysis *q, const char *doing)
{
    AUTO_FREE char *text = text_format("%s: %s", q->result->who->label, doing);
    progress_step(q->plan->progress, 1, text);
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
    /* One fault often gives several verdicts, and a lesser one may show on a board that can be
     * drawn. */
    for (verdict v = f->fault.outcome.verdict - 1; !failure_is_small(f) && verdict_is_bug(v); v--)
        if (check_found(q->result, v))
            analysis_shrink(q, f = &q->result->failures[v]);
}

/* The run that found the fault kept no output, and its buffers were lost if it crashed. */
static void record_output(analysis *q, failure *f)
{
    const outcome *found = &f->fault.outcome;
    const double seconds = found->verdict == VERDICT_TIMEOUT ? OUTPUT_SECONDS : INFINITY;
    const outcome again = analysis_try_as(q, q->result->who, NULL, &f->fault, seconds, &f->printed);
    f->printed_elsewhere = again.verdict != found->verdict || again.answer != found->answer;
}

static bool explain(const check_plan *plan, check_result *result, pivot_error *error)
{
    const contestant *who = result->who;
    const verdict worst = check_verdict(result);
    /* The time and memory of a sanitized build say nothing about the solution. */
    const bool limits_count = !contestant_is_sanitized_build(who);
    analysis q = {.plan = plan,
                  .result = result,
                  .budget = contestant_is_machine_code(who) ? NATIVE_BUDGET : OTHER_BUDGET,
                  .error = error};
    q.session = analysis_open_session(&q, who, NULL);
    session_count_short_sleeps(q.session);
    failure *f = &result->failures[worst];
    if (f->fault.board && verdict_is_bug(worst) && !plan->as_found)
        explain_bug(&q, f);
    else if (f->fault.board && (limits_count || verdict_is_bug(worst)))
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
    contestant_free(&q.unoptimised);
    return !q.failed;
}

static bool check_and_explain(const check_plan *plan, check_result *results, size_t count,
                              answer_counts *counts, pivot_error *error)
{
    if (!check_run(plan, results, count, counts, error))
        return false;
    for (check_result *r = results; r < results + count; r++) {
        const double start = clock_seconds();
        if (!explain(plan, r, error))
            return false;
        r->seconds += clock_seconds() - start;
    }
    return true;
}

/* Room for the sanitizers' shadow memory, padding and freed blocks. */
enum { MEMORY_FACTOR = 2, EXTRA_MIB = 512 };

static void forget(check_result *result, verdict v)
{
    result->partly_sanitized |= check_found(result, v);
    failure_free(&result->failures[v]);
}

/* Checks the sanitized build and then, unless that crashed, the usual one. So `ok` means all that
 * it does without the sanitizers, and only the usual build is held to the limits. */
static bool check_with_sanitizers(const check_plan *plan, check_result *result,
                                  answer_counts *counts, pivot_error *error)
{
    const contestant *who = result->who;
    check_plan roomy = *plan;
    roomy.limits.seconds = fmax(plan->limits.seconds, DEFAULT_TIME_LIMIT);
    roomy.limits.memory_mib = MEMORY_FACTOR * plan->limits.memory_mib + EXTRA_MIB;
    check_result sanitized = {.who = who->sanitized};
    bool fine = check_and_explain(&roomy, &sanitized, 1, counts, error);
    sanitized.who = who;
    sanitized.growth = (growth){0};
    failure_free(&sanitized.slowest);
    forget(&sanitized, VERDICT_TIMEOUT);
    forget(&sanitized, VERDICT_MEMORY);
    if (sanitized.failures[VERDICT_CRASH].fault.outcome.site.out_of_stack)
        forget(&sanitized, VERDICT_CRASH); /* its frames are larger */

    const bool crashed = check_found(&sanitized, VERDICT_CRASH);
    fine = fine && (crashed || check_and_explain(plan, result, 1, counts, error));
    if (crashed ||
        (verdict_is_bug(check_verdict(&sanitized)) && !verdict_is_bug(check_verdict(result)))) {
        check_result_free(result);
        *result = sanitized;
        return fine;
    }
    result->partly_sanitized = sanitized.partly_sanitized || sanitized.skipped;
    result->seconds += sanitized.seconds;
    check_result_free(&sanitized);
    return fine;
}

bool explain_check(const check_plan *plan, const roster *who, check_result *results,
                   answer_counts *counts, pivot_error *error)
{
    bool has_sanitizers = false;
    for (size_t i = 0; i < who->count; i++) {
        results[i] = (check_result){.who = &who->items[i]};
        has_sanitizers |= who->items[i].sanitized != NULL;
    }
    if (!has_sanitizers)
        return check_and_explain(plan, results, who->count, counts, error);
    for (check_result *r = results; r < results + who->count; r++)
        if (!(r->who->sanitized ? check_with_sanitizers(plan, r, counts, error)
                                : check_and_explain(plan, r, 1, counts, error)))
            return false;
    return true;
}
