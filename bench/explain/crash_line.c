/* Adds to a crash the lines of the user's own source that it happened in. */
#include "base/files.h"
#include "base/path.h"
#include "explain/analysis.h"
#include "process/symbols.h"
#include "runner/debugging.h"
#include "session/reply.h"
#include "toolchains/native_variant.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CALLS_SHOWN = 3, LONGEST_QUOTE = 70 };

static bool is_users_file(const char *path)
{
    static const char *const others[] = {"/usr/include/", "/include/c++/", "/lib/gcc/",
                                         "/lib/clang/", ADAPTERS_IN_DEBUG_INFO};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strstr(path, others[i]))
            return false;
    return *path != '?';
}

static void quote_source(outcome *into, const source_frame *frame)
{
    char *text = file_read_limited(frame->file, SOURCE_LIMIT_MIB, NULL, NULL);
    const char *at = text;
    for (int line = 1; at && line < frame->line; line++)
        at = (at = strchr(at, '\n')) ? at + 1 : NULL;
    if (at) {
        at += strspn(at, " \t");
        const int length = (int)strcspn(at, "\r\n");
        int shown = length < LONGEST_QUOTE ? length : LONGEST_QUOTE;
        while (shown > 0 && (at[shown] & 0xc0) == 0x80)
            shown--;
        if (shown > 0)
            outcome_add_detail(into, "    %.*s%s", shown, at, shown < length ? "..." : "");
    }
    free(text);
}

/* Returns whether any call was in the user's source. A recursive call is shown once. */
static bool add_lines(outcome *into, const contestant *who, const crash_site *site, bool is_exact)
{
    uint64_t addresses[MOST_CRASH_FRAMES];
    for (size_t i = 0; i < site->count; i++)
        addresses[i] = site->offsets[i];
    source_stack *stacks = site->count ? symbols_find(who->argv.items[who->argv.count - 1],
                                                      addresses, site->count, NULL)
                                       : NULL;
    string_list shown = {0};
    for (size_t i = 0; stacks && i < site->count; i++) {
        for (const source_frame *frame = stacks[i].frames;
             frame < stacks[i].frames + stacks[i].count && shown.count < MOST_CALLS_SHOWN;
             frame++) {
            char *place = text_format("%s:%d", path_name(frame->file), frame->line);
            if (is_users_file(frame->file) && !string_list_has(&shown, place)) {
                outcome_add_detail(into, "%s %s",
                                   shown.count ? "called from"
                                   : is_exact  ? "at"
                                               : "at or near",
                                   place);
                quote_source(into, frame);
                string_list_add(&shown, place);
            }
            free(place);
        }
    }
    const bool found = shown.count > 0;
    string_list_free(&shown);
    symbols_free(stacks, site->count);
    return found;
}

/* Unused memory holds zeros, so that a variable which was never set makes no bad index. */
bool analysis_find_memory_error(analysis *q, failure *f)
{
    const contestant *who = q->result->who;
    if (!contestant_has_variants(who) || check_is_quick(q->plan))
        return false;
    roster built = {0};
    const contestant *sanitized =
        contestant_is_sanitized_build(who) ? who : contestant_sanitized(who);
    if (!sanitized && contestant_build_sanitized(who, &built, NULL))
        sanitized = built.items;
    outcome *found = &f->fault.outcome, again = {0};
    if (sanitized)
        again = analysis_try_as(q, sanitized, RUNNER_FILL "=0000", &f->fault, INFINITY, NULL);
    if (again.site.sanitizer_found && !found->site.sanitizer_found) {
        outcome_add_detail(found, "on this board, %s", again.detail);
        add_lines(found, sanitized, &again.site, true);
        f->memory_error = true;
    }
    roster_close(&built);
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
    if (found->site.sanitizer_found && add_lines(found, who, &found->site, true))
        return;
    const bool has_place = found->site.count || strstr(found->detail, "it threw") ||
                           strstr(found->detail, "killed by SIG");
    if (!has_place)
        return; /* the runner found the fault after the solver had returned */
    const contestant *unoptimised = analysis_unoptimised(q);
    if (unoptimised) {
        const outcome again = analysis_try_as(q, unoptimised, NULL, &f->fault, INFINITY, NULL);
        if (again.verdict == VERDICT_CRASH && again.site.out_of_stack == found->site.out_of_stack &&
            add_lines(found, unoptimised, &again.site, true))
            return;
    }
    if (f->uninitialised || !analysis_find_memory_error(q, f))
        add_lines(found, who, &found->site, false);
}
