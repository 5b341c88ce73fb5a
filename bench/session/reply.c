#include "session/reply.h"

#include "base/scratch.h"
#include "base/shareable.h"
#include "runner/debugging.h"
#include "session/printed.h"
#include "session/sanitizer_report.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { SHOWN_ERROR_BYTES = 500 };

static void add_to_detail(outcome *result, const char *format, va_list arguments)
{
    char *text = text_vformat(format, arguments);
    make_shareable(&text);
    const size_t used = strlen(result->detail);
    snprintf(result->detail + used, sizeof result->detail - used, "%s%s", used ? "\n" : "", text);
    free(text);
}

void outcome_set_fault(outcome *result, verdict v, size_t board, const char *format, ...)
{
    *result = (outcome){.verdict = v, .board = board, .ns = result->ns};
    va_list arguments;
    va_start(arguments, format);
    add_to_detail(result, format, arguments);
    va_end(arguments);
}

static void wrong_answer(outcome *result, size_t board, long long answer, const char *detail)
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

/* Reads a space and a number. */
static bool next_number(const char **at, long long *number)
{
    char *end;
    if (**at != ' ' || !((*at)[1] == '-' || isdigit((unsigned char)(*at)[1])))
        return false;
    *number = strtoll(*at, &end, 10);
    *at = end;
    return *end == ' ' || *end == '\0';
}

static bool read_reported_fault(const char *at, board_view asked, size_t board, outcome *result)
{
    char name[16];
    int length;
    verdict v;
    if (sscanf(at, " %15s%n", name, &length) != 1 || !verdict_parse(name, &v) || v == VERDICT_OK)
        return false;
    at += length;
    if (v == VERDICT_WRONG) {
        long long one, other;
        if (board >= asked.first + asked.count || !next_number(&at, &one) ||
            !next_number(&at, &other))
            return false;
        wrong_answer(result, board, one != asked.set->answers[board] ? one : other, at + !!*at);
    } else {
        outcome_set_fault(result, v, board, "%s", at + !!*at);
    }
    for (char *tab = result->detail; (tab = strchr(tab, '\t'));)
        *tab = '\n';
    return true;
}

bool reply_compare(const char *line, board_view asked, run_limits limits, outcome *result)
{
    long long ns, peak_kib, count, answer;
    if (strncmp(line, "done", 4) != 0)
        return false;
    const char *at = line + 4;
    if (!next_number(&at, &ns) || !next_number(&at, &peak_kib) || !next_number(&at, &count) ||
        ns < 0 || peak_kib < 0 || count < 0 || (size_t)count > asked.count)
        return false;
    for (size_t board = asked.first; board < asked.first + (size_t)count; board++) {
        if (!next_number(&at, &answer))
            return false;
        if (answer != asked.set->answers[board]) {
            wrong_answer(result, board, answer, "");
            return true;
        }
    }
    if (*at)
        return ((size_t)count < asked.count || asked.count == 0) &&
               read_reported_fault(at, asked, asked.first + (size_t)count, result);
    if ((size_t)peak_kib / 1024 > limits.memory_mib)
        outcome_set_memory(result, asked.first, limits);
    else
        result->ns += (double)ns;
    return (size_t)count == asked.count;
}

void outcome_set_ending(outcome *result, size_t board, int wait_status)
{
    char ending[PROCESS_ENDING_SIZE];
    if (WIFEXITED(wait_status))
        outcome_set_fault(result, VERDICT_NO_ANSWER, board, "it called exit(%d) and never returned",
                          WEXITSTATUS(wait_status));
    else
        outcome_set_fault(result, VERDICT_CRASH, board, "it %s",
                          process_ending(wait_status, ending));
}

bool outcome_of_command(const process_result *ran, size_t board, run_limits limits, outcome *result)
{
    char ending[PROCESS_ENDING_SIZE];
    if (ran->out_of_memory)
        outcome_set_memory(result, board, limits);
    else if (ran->timed_out)
        outcome_set_timeout(result, board, limits);
    else if (ran->wait_status != 0)
        outcome_set_fault(result, VERDICT_CRASH, board, "it %s",
                          process_ending(ran->wait_status, ending));
    return result->verdict == VERDICT_OK;
}

/* Moves *size back over the last word of the text, and returns whether that is a whole number. */
static bool last_number(const char *text, size_t *size, long long *number)
{
    size_t end = *size;
    while (end > 0 && isspace((unsigned char)text[end - 1]))
        end--;
    for (*size = end; *size > 0 && !isspace((unsigned char)text[*size - 1]);)
        --*size;
    char *stop;
    errno = 0;
    *number = strtoll(text + *size, &stop, 10);
    return *size < end && stop == text + end && errno == 0;
}

void compare_printed_answers(const char *output, size_t size, board_view asked, outcome *result)
{
    for (size_t board = asked.first + asked.count; board-- > asked.first;) {
        long long answer;
        if (!last_number(output, &size, &answer)) {
            const int length = (int)strcspn(output + size, " \t\r\n");
            outcome_set_fault(result, VERDICT_NO_ANSWER, board,
                              length ? "the last word that it printed is not a number: %.*s"
                                     : "it printed no answer%.*s",
                              length < 80 ? length : 80, output + size);
            return;
        }
        if (answer != asked.set->answers[board])
            wrong_answer(result, board, answer, "");
    }
}

bool outcome_is_own(const outcome *result, pivot_error *error)
{
    return !verdict_is_bug(result->verdict) || result->verdict == VERDICT_WRONG ||
           scratch_has_room(error);
}

void outcome_add_detail(outcome *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_to_detail(result, format, arguments);
    va_end(arguments);
}

static void add_error_output(outcome *result, const char *all_errors, size_t size)
{
    char *errors = text_format("%.*s", (int)size, all_errors);
    make_shareable(&errors); /* before it is cut, which could leave half a path */
    size_t length = strlen(errors);
    while (length > 0 && isspace((unsigned char)errors[length - 1]))
        length--;
    size_t start = length > SHOWN_ERROR_BYTES ? length - SHOWN_ERROR_BYTES : 0;
    const char *line = start ? memchr(errors + start, '\n', length - start) : NULL;
    start = line ? (size_t)(line + 1 - errors) : start;
    if (length > 0)
        outcome_add_detail(result, "%.*s", (int)(length - start), errors + start);
    free(errors);
}

/* `numbers` follow the runner's mark. */
static void read_crash_site(crash_site *site, const char *numbers)
{
    char *at, *next;
    site->out_of_stack = strtoul(numbers, &at, 16) == 1;
    for (; *at == ' ' && site->count < MOST_CRASH_FRAMES; at = next)
        site->offsets[site->count++] = (uint32_t)strtoul(at, &next, 16);
}

static void explain_crash(outcome *result, const char *errors, size_t size)
{
    const size_t own_size = printed_errors_size(errors, size);
    char *finding = NULL;
    if (own_size < size) {
        read_crash_site(&result->site, errors + own_size + strlen(RUNNER_CRASH_MARK));
        finding = strstr(result->detail, "SIGABRT") ? sanitizer_finding(errors, own_size) : NULL;
    }
    result->site.sanitizer_found = finding != NULL;
    if (result->site.out_of_stack)
        outcome_add_detail(
            result,
            "it ran out of stack: the recursion is too deep, or a local array is too large");
    if (finding)
        snprintf(result->detail, sizeof result->detail, "%s", finding);
    else
        add_error_output(result, errors, own_size);
    free(finding);
}

void outcome_add_output(outcome *result, const board_set *pool, const char *output, size_t size,
                        const char *errors, size_t errors_size)
{
    long long number;
    const bool has_printed = last_number(output, &size, &number);
    /* Node aborts when its heap is full, and gives the cause only on standard error. */
    if (result->verdict == VERDICT_CRASH && strstr(errors, "JavaScript heap out of memory"))
        outcome_set_fault(result, VERDICT_MEMORY, result->board, "JavaScript heap out of memory");
    else if (result->verdict == VERDICT_NO_ANSWER && has_printed)
        outcome_add_detail(result, "it printed %lld: solution must return its answer, not print it",
                           number);
    else if (result->verdict == VERDICT_WRONG && has_printed && number != result->answer &&
             number == pool->answers[result->board])
        outcome_add_detail(result,
                           "it printed the right answer, but only what solution returns counts");
    else if (result->verdict == VERDICT_CRASH)
        explain_crash(result, errors, errors_size);
    else if (result->verdict == VERDICT_NO_ANSWER)
        add_error_output(result, errors, errors_size);
}
