#include "session/printed.h"

#include "base/memory.h"
#include "base/shareable.h"
#include "base/text.h"
#include "runner/debugging.h"
#include "runner/route_check.h"
#include "session/crash.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* Fewer bytes than a session keeps, so that it shows here whether any were dropped. */
enum { MOST_BYTES = 16000, MOST_LINES = 200 };

static size_t start_of_tail(const char *text, size_t size)
{
    const size_t least = size > MOST_BYTES ? size - MOST_BYTES : 0;
    size_t line_start = least;
    for (size_t at = size, lines = 0; at > least && lines < MOST_LINES; at--) {
        if (at < size && text[at - 1] == '\n') {
            line_start = at;
            if (++lines == MOST_LINES)
                return at;
        }
    }
    return least ? line_start : 0;
}

static printed_stream tail_of(const char *text, size_t size)
{
    const size_t start = start_of_tail(text, size);
    char *copy = allocate(size - start + 1, 1), *to = copy;
    for (size_t at = start; at < size; at++)
        if (text[at] != '\r' || at + 1 == size || text[at + 1] != '\n')
            *to++ = text[at] ? text[at] : '\x7f'; /* another byte that cannot be shown */
    return (printed_stream){copy, start > 0};
}

/* Without the runner's line about a crash, which is at the end. */
static size_t printed_errors_size(const char *errors, size_t size)
{
    const char *mark = memmem(errors, size, RUNNER_CRASH_MARK, strlen(RUNNER_CRASH_MARK));
    return mark ? (size_t)(mark - errors) : size;
}

void printed_set(printed *p, const char *output, size_t output_size, const char *errors,
                 size_t errors_size)
{
    if (!p)
        return;
    printed_free(p);
    p->output = tail_of(output, output_size);
    p->errors = tail_of(errors, printed_errors_size(errors, errors_size));
}

void printed_free(printed *p)
{
    free(p->output.text);
    free(p->errors.text);
    *p = (printed){0};
}

enum { SHOWN_ERROR_BYTES = 500 };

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
            outcome_set_wrong(result, board, answer, "");
    }
}

static void add_error_output(outcome *result, const char *all_errors, size_t size)
{
    AUTO_FREE char *errors = text_format("%.*s", (int)size, all_errors);
    make_shareable(&errors); /* before it is cut, which could leave half a path */
    size_t length = strlen(errors);
    while (length > 0 && isspace((unsigned char)errors[length - 1]))
        length--;
    size_t start = length > SHOWN_ERROR_BYTES ? length - SHOWN_ERROR_BYTES : 0;
    const char *line = start ? memchr(errors + start, '\n', length - start) : NULL;
    start = line ? (size_t)(line + 1 - errors) : start;
    if (length > 0)
        outcome_add_detail(result, "%.*s", (int)(length - start), errors + start);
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
    AUTO_FREE char *finding = NULL;
    if (own_size < size) {
        read_crash_site(&result->site, errors + own_size + strlen(RUNNER_CRASH_MARK));
        finding = result->site.signal == SIGABRT ? sanitizer_finding(errors, own_size) : NULL;
    }
    result->site.sanitizer_found = finding != NULL;
    result->site.failed_assertion =
        result->site.signal == SIGABRT && strstr(errors, "Assertion `"); /* as glibc says it */
    if (result->site.out_of_stack)
        outcome_add_detail(
            result,
            "it ran out of stack: the recursion is too deep, or a local array is too large");
    if (finding)
        snprintf(result->detail, sizeof result->detail, "%s", finding);
    else
        add_error_output(result, errors, own_size);
}

void outcome_add_output(outcome *result, const board_set *pool, const char *output, size_t size,
                        const char *errors, size_t errors_size)
{
    long long number;
    /* Any other number may be the end of a trace. */
    const bool has_printed =
        last_number(output, &size, &number) && result->board < pool->count &&
        (number == pool->answers[result->board] ||
         (size == 0 && number >= pivot_board_rows(pool->boards[result->board])));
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

static size_t capacity_for(const pivot_board *board)
{
    return pivot_path_capacity(pivot_board_rows(board), pivot_board_cols(board));
}

size_t printed_routes_size(board_view asked)
{
    size_t poses = 0;
    for (size_t i = asked.first; i < asked.first + asked.count; i++)
        poses += 1 + capacity_for(asked.set->boards[i]);
    return poses * sizeof " (-32768,-32768,h)";
}

/* Reads " (ROW,COL,h)". */
static bool read_pose(char **at, pivot_pose *pose)
{
    if (strncmp(*at, " (", 2) != 0)
        return false;
    pose->row = (int16_t)strtol(*at + 2, at, 10);
    if (**at != ',')
        return false;
    pose->col = (int16_t)strtol(*at + 1, at, 10);
    pose->vertical = strncmp(*at, ",v)", 3) == 0;
    if (!pose->vertical && strncmp(*at, ",h)", 3) != 0)
        return false;
    *at += 3;
    return true;
}

long long printed_route_read(const char *line, pivot_path *path)
{
    char *at;
    const long long answer = strtoll(line, &at, 10);
    for (path->length = 0;
         path->length < path->capacity && read_pose(&at, &path->poses[path->length]);)
        path->length++;
    return answer;
}

static void compare_line(const char *line, const board_set *set, size_t board, outcome *result)
{
    pivot_path path = {.capacity = capacity_for(set->boards[board])};
    path.poses = allocate(path.capacity, sizeof *path.poses);
    const long long answer = printed_route_read(line, &path);
    pivot_error flaw;
    if (answer != set->answers[board])
        outcome_set_fault(result, VERDICT_WRONG, board, "asked for its route");
    else if (!route_is_right(set->boards[board], &path, (int)answer, &flaw))
        outcome_set_fault(result, VERDICT_WRONG, board, "asked for its route: %s", flaw.message);
    result->answered = result->verdict == VERDICT_WRONG;
    result->answer = answer;
    free(path.poses);
}

void printed_routes_compare(const char *output, board_view asked, outcome *result)
{
    size_t board = asked.first;
    const size_t end = asked.first + asked.count;
    for (const char *line = output; *line && board < end && result->verdict == VERDICT_OK;) {
        if (isdigit((unsigned char)line[*line == '-']))
            compare_line(line, asked.set, board++, result);
        line = strchrnul(line, '\n');
        line += *line == '\n';
    }
    if (board < end && result->verdict == VERDICT_OK)
        outcome_set_fault(result, VERDICT_NO_ANSWER, board, "it printed no route");
}
