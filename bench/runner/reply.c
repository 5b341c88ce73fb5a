/* The runner's replies. */
#include "runner/runner.h"
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static FILE *replies;

void runner_reply_to(FILE *stream)
{
    replies = stream;
}

FILE *runner_replies(void)
{
    return replies;
}

void runner_reply(const solve_request *b)
{
    fflush(stdout);
    fprintf(replies, "done %" PRIu64 " %ld %zu", b->ns, b->peak_kib, b->answered);
    for (size_t i = 0; i < b->answered; i++)
        fprintf(replies, " %lld", b->answers[i]);
    fputs(*b->fault ? " " : "", replies);
    for (const char *c = b->fault; *c; c++)
        fputc(*c == '\n' ? '\t' : *c, replies);
    fputc('\n', replies);
    fflush(replies);
}

bool request_fault(solve_request *b, size_t board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(b->fault, sizeof b->fault, format, arguments);
    va_end(arguments);
    b->answered = board;
    return false;
}

bool request_answer_changed(solve_request *b, size_t board, long long answer)
{
    return request_fault(b, board, "wrong %lld %lld it answered %lld, and %lld when called again",
                         b->answers[board], answer, b->answers[board], answer);
}

void runner_give_up(const char *verdict, const char *detail)
{
    solve_request none = {0};
    request_fault(&none, 0, "%s %s", verdict, detail);
    runner_reply(&none);
    _exit(0);
}

void runner_say_working(void)
{
    fputs("working\n", replies);
    fflush(replies);
}

void *runner_allocate(size_t size)
{
    const size_t whole = (size | (PIVOT_WORKSPACE_ALIGNMENT - 1)) + 1;
    void *memory = whole ? aligned_alloc(PIVOT_WORKSPACE_ALIGNMENT, whole) : NULL;
    if (!memory)
        runner_give_up("memory", "the memory that it needs could not be allocated");
    return memset(memory, 0, size);
}
