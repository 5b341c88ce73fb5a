#include "session/printed.h"

#include "base/memory.h"
#include "runner/debugging.h"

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

size_t printed_errors_size(const char *errors, size_t size)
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
