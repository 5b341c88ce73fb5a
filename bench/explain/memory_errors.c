/* Finds where C or C++ code went wrong: the line of a crash, a bad access, or memory that was never
 * written.
 *
 * The line comes from a second build with -O0, or failing that from one with sanitizers. If
 * neither crashes, the optimised build gives "at or near". The stack and the first 256 KiB of
 * each heap block are filled with garbage; a result depends on them if it changes when they hold
 * zeros, in the same way in all of 22 runs. */
#include "explain/analysis.h"
#include "runner/debugging.h"
#include "session/crash.h"
#include "toolchains/native_variant.h"

#include <math.h>
#include <string.h>

/* Unused memory holds zeros, so that a variable which was never set makes no bad index. */
bool analysis_find_memory_error(analysis *q, failure *f)
{
    const contestant *who = q->result->who;
    if (!who->kept)
        return false;
    AUTO(contestant) built = {0};
    const contestant *sanitized = contestant_is_sanitized_build(who) ? who : who->sanitized;
    if (!sanitized && contestant_build_sanitized(who, &built, NULL))
        sanitized = &built;
    outcome *found = &f->fault.outcome, again = {0};
    if (sanitized)
        again = analysis_try_as(q, sanitized, RUNNER_FILL "=0000", &f->fault, INFINITY, NULL);
    if (again.site.sanitizer_found && !found->site.sanitizer_found) {
        outcome_add_detail(found, "on this board, %s", again.detail);
        crash_add_lines(found, sanitized, &again.site, true);
        f->memory_error = true;
    }

    return again.site.sanitizer_found;
}

/* An optimiser merges calls from several lines into one, and an exception has left its place by the
 * time that it is caught. So the crash is repeated without optimisation. If it has overwritten the
 * stack, or does not repeat, the sanitizers may find what led to it. */
void analysis_find_crash_line(analysis *q, failure *f)
{
    const contestant *who = q->result->who;
    outcome *found = &f->fault.outcome;
    if (!who->language || !contestant_is_machine_code(who) || f->memory_error)
        return;
    if (found->site.sanitizer_found && crash_add_lines(found, who, &found->site, true))
        return;
    const bool has_place = found->site.count || found->site.threw || found->site.signal;
    if (!has_place)
        return; /* the runner found the fault after the solver had returned */
    const contestant *unoptimised = analysis_unoptimised(q);
    if (unoptimised) {
        const outcome again = analysis_try_as(q, unoptimised, NULL, &f->fault, INFINITY, NULL);
        if (again.verdict == VERDICT_CRASH && again.site.out_of_stack == found->site.out_of_stack &&
            crash_add_lines(found, unoptimised, &again.site, true))
            return;
    }
    if (f->uninitialised || !analysis_find_memory_error(q, f))
        crash_add_lines(found, who, &found->site, false);
}

/* To find a read of memory that was never written, the runner fills such memory with other bytes,
 * and nothing else changes. A result that is random, or counts its runs in a file, must not pass
 * for one that follows the fill. So the two fills are tried this often more, in an order with no
 * period. */
enum { CONFIRMATIONS = 20 };

/* In seconds. Other bytes may send it into an endless loop. */
static const double LIMIT = 0.25, LIMIT_FOR_A_BUG = 1;

static bool is_same(const outcome *a, const outcome *b)
{
    return a->verdict == b->verdict && a->answer == b->answer;
}

static outcome try_zeros(fill_probe *probe, void *context, bool on_stack)
{
    return probe(context, on_stack ? 0 : RUNNER_USUAL_FILL, on_stack ? RUNNER_USUAL_FILL : 0);
}

static bool follows_the_fill(fill_probe *probe, void *context, const outcome *usual, bool on_stack)
{
    const outcome zeros = try_zeros(probe, context, on_stack);
    if (is_same(&zeros, usual))
        return false;
    for (unsigned i = 0; i < CONFIRMATIONS; i++) {
        const bool with_zeros = __builtin_parity(i);
        const outcome again = with_zeros ? try_zeros(probe, context, on_stack)
                                         : probe(context, RUNNER_USUAL_FILL, RUNNER_USUAL_FILL);
        if (!is_same(&again, with_zeros ? &zeros : usual))
            return false;
    }
    return true;
}

const char *uninitialised_place(fill_probe *probe, void *context)
{
    const outcome usual = probe(context, RUNNER_USUAL_FILL, RUNNER_USUAL_FILL);
    return follows_the_fill(probe, context, &usual, true)    ? "on the stack"
           : follows_the_fill(probe, context, &usual, false) ? "on the heap"
                                                             : NULL;
}

typedef struct {
    analysis *q;
    const contestant *who;
    const fault *fault;
    int overruns;
} trial;

static outcome try_fill(void *context, int stack, int heap)
{
    trial *t = context;
    char setting[32];
    snprintf(setting, sizeof setting, RUNNER_FILL "=%02x%02x", stack, heap);
    const bool is_bug = verdict_is_bug(t->fault->outcome.verdict);
    const double seconds = is_bug && !t->overruns ? LIMIT_FOR_A_BUG : LIMIT;
    outcome result = analysis_try_as(t->q, t->who, setting, t->fault, seconds, NULL);
    if (verdict_is_over_limit(result.verdict)) { /* which limit comes first is chance */
        result.verdict = VERDICT_TIMEOUT;
        t->overruns++;
    }
    return result;
}

void analysis_find_uninitialised(analysis *q, failure *f)
{
    const contestant *who = q->result->who;
    outcome *found = &f->fault.outcome;
    if (who->kind != CONTESTANT_SOLUTION || !contestant_is_machine_code(who) ||
        found->verdict == VERDICT_NO_ANSWER || found->site.out_of_stack)
        return;
    trial t = {.q = q, .who = who, .fault = &f->fault};
    const char *place = uninitialised_place(try_fill, &t);
    /* An optimiser keeps a plain variable in a register, where no fill reaches it. */
    if (!place && !t.overruns && !q->plan->as_found && (t.who = analysis_unoptimised(q)))
        place = uninitialised_place(try_fill, &t);
    /* A read out of bounds can land on the fill too. */
    if (place && !analysis_find_memory_error(q, f)) {
        f->uninitialised = true;
        outcome_add_detail(found, "its %s depends on uninitialised memory %s",
                           found->verdict == VERDICT_WRONG ? "answer" : "behaviour", place);
    }
}
