#include "session/outcome.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "base/shareable.h"
#include "base/text.h"

#include <string.h>
#include <sys/wait.h>

static const char *const names[VERDICT_COUNT] = {
    [VERDICT_OK] = "ok",
    [VERDICT_TIMEOUT] = "timeout",
    [VERDICT_MEMORY] = "memory",
    [VERDICT_CRASH] = "crash",
    [VERDICT_NO_ANSWER] = "no-answer",
    [VERDICT_WRONG] = "wrong",
    [VERDICT_BUILD_ERROR] = "build-error",
};

const char *verdict_name(verdict v)
{
    return names[v];
}

bool verdict_parse(const char *name, verdict *v)
{
    for (*v = 0; *v < VERDICT_COUNT; ++*v)
        if (strcmp(name, names[*v]) == 0)
            return true;
    return false;
}

static void add_to_detail(outcome *result, const char *format, va_list arguments)
{
    AUTO_FREE char *text = text_vformat(format, arguments);
    make_shareable(&text);
    const size_t used = strlen(result->detail);
    snprintf(result->detail + used, sizeof result->detail - used, "%s%s", used ? "\n" : "", text);
}

void outcome_set_fault(outcome *result, verdict v, size_t board, const char *format, ...)
{
    *result = (outcome){.verdict = v, .board = board, .ns = result->ns};
    va_list arguments;
    va_start(arguments, format);
    add_to_detail(result, format, arguments);
    va_end(arguments);
}

void outcome_add_detail(outcome *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_to_detail(result, format, arguments);
    va_end(arguments);
}

void outcome_set_wrong(outcome *result, size_t board, long long answer, const char *detail)
{
    outcome_set_fault(result, VERDICT_WRONG, board, "%s", detail);
    result->answered = true;
    result->answer = answer;
}

void outcome_set_timeout(outcome *result, size_t board, run_limits limits)
{
    outcome_set_fault(result, VERDICT_TIMEOUT, board, "it took more than %g s", limits.seconds);
}

void outcome_set_memory(outcome *result, size_t board, run_limits limits)
{
    outcome_set_fault(result, VERDICT_MEMORY, board, "it used more than %zu MiB",
                      limits.memory_mib);
}

static void set_crash(outcome *result, size_t board, int wait_status)
{
    char ending[PROCESS_ENDING_SIZE];
    outcome_set_fault(result, VERDICT_CRASH, board, "it %s", process_ending(wait_status, ending));
    result->site.signal = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0;
}

void outcome_set_ending(outcome *result, size_t board, int wait_status)
{
    if (WIFEXITED(wait_status))
        outcome_set_fault(result, VERDICT_NO_ANSWER, board, "it called exit(%d) and never returned",
                          WEXITSTATUS(wait_status));
    else
        set_crash(result, board, wait_status);
}

bool outcome_of_command(const process_result *ran, size_t board, run_limits limits, outcome *result)
{
    if (ran->out_of_memory)
        outcome_set_memory(result, board, limits);
    else if (ran->timed_out)
        outcome_set_timeout(result, board, limits);
    else if (ran->wait_status != 0)
        set_crash(result, board, ran->wait_status);
    return result->verdict == VERDICT_OK;
}

bool outcome_is_own(const outcome *result, pivot_error *error)
{
    return !verdict_is_bug(result->verdict) || result->verdict == VERDICT_WRONG ||
           scratch_has_room(error);
}

void fault_set(fault *f, const outcome *failure, const board_set *set)
{
    fault made = {.outcome = *failure};
    if (set && failure->board < set->count && failure->verdict != VERDICT_BUILD_ERROR) {
        made.board = needed(pivot_board_copy(set->boards[failure->board], NULL));
        made.expected = set->answers[failure->board];
    }
    pivot_board_free(f->board);
    *f = made;
}

void fault_free(fault *f)
{
    pivot_board_free(f->board);
    *f = (fault){0};
}

char *fault_cause(const fault *f)
{
    const outcome *o = &f->outcome;
    if (!f->board)
        return text_copy(o->detail);
    char got[32] = "";
    if (o->answered && o->answer != f->expected)
        snprintf(got, sizeof got, ", got %lld", o->answer);
    return text_format("expected %d%s%s%s", f->expected, got, *o->detail ? ": " : "", o->detail);
}

char *fault_sentence(const fault *f, const char *label, const char *where)
{
    char *sentence;
    AUTO_FREE char *cause = fault_cause(f);
    size_t size;
    FILE *out = text_stream(&sentence, &size);
    fprintf(out, "%s: %s", label, verdict_name(f->outcome.verdict));
    if (f->outcome.verdict != VERDICT_BUILD_ERROR)
        fprintf(out, " on %s", where);
    if (f->board && pivot_board_rows(f->board) * pivot_board_cols(f->board) <= MOST_CELLS_SHOWN) {
        AUTO_FREE char *rows = board_rows(f->board);
        fprintf(out, " (%s)", rows);
    }
    fprintf(out, "%s%s", *cause ? ": " : "", cause);
    fclose(out);
    make_shareable(&sentence);
    return sentence;
}
