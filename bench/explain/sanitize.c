#include "explain/sanitize.h"

#include "toolchains/native_variant.h"

#include <math.h>

/* Room for the sanitizers' shadow memory, padding and freed blocks. */
enum { MEMORY_FACTOR = 2, EXTRA_MIB = 512 };

static void forget(check_result *result, verdict v)
{
    result->partly_sanitized |= check_found(result, v);
    failure_free(&result->failures[v]);
}

bool check_with_sanitizers(single_check *check, const check_plan *plan, const contestant *who,
                           check_result *result, answer_counts *counts, pivot_error *error)
{
    check_plan roomy = *plan;
    roomy.limits.seconds = fmax(plan->limits.seconds, DEFAULT_TIME_LIMIT);
    roomy.limits.memory_mib = MEMORY_FACTOR * plan->limits.memory_mib + EXTRA_MIB;
    check_result sanitized = {0};
    bool fine = check(&roomy, contestant_sanitized(who), &sanitized, counts, error);
    sanitized.who = who;
    sanitized.growth = (growth){0};
    forget(&sanitized, VERDICT_TIMEOUT);
    forget(&sanitized, VERDICT_MEMORY);
    if (sanitized.failures[VERDICT_CRASH].fault.outcome.site.out_of_stack)
        forget(&sanitized, VERDICT_CRASH); /* its frames are larger */

    const bool crashed = check_found(&sanitized, VERDICT_CRASH);
    fine = fine && (crashed || check(plan, who, result, counts, error));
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
