#include "toolchains/c_text.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *start, *end;
} token;

static bool is_word_character(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* A word, a literal or one character of punctuation; empty at the end of the text. */
static token after(token last)
{
    const char *start = last.end + strspn(last.end, " \t\r\n"), *end = start;
    if (is_word_character(*start)) {
        while (is_word_character(*end) || (*end == '\'' && isdigit((unsigned char)*start)))
            end++;
    } else if (*start == '"' || *start == '\'') {
        for (end++; *end && *end != *start && *end != '\n';)
            end += end[0] == '\\' && end[1] ? 2 : 1;
        end += *end != '\0';
    } else {
        end += *end != '\0';
    }
    return (token){start, end};
}

static bool is(token t, const char *text)
{
    return (size_t)(t.end - t.start) == strlen(text) && !memcmp(t.start, text, strlen(text));
}

static token find(token from, const char *text)
{
    do
        from = after(from);
    while (*from.start && !is(from, text));
    return from;
}

/* The bracket that closes `open`. */
static token match(token open, const char *opening, const char *closing)
{
    for (int depth = 1; depth > 0 && *open.start;) {
        open = after(open);
        depth += is(open, opening) - is(open, closing);
    }
    return open;
}

bool c_text_names(const char *text, const char *identifier)
{
    return *find((token){text, text}, identifier).start != '\0';
}

bool c_text_initialises(const char *text, const char *identifier)
{
    for (token t = {text, text}; *(t = find(t, identifier)).start;)
        if (is(after(t), "=") || is(after(t), "{"))
            return true;
    return false;
}

bool c_text_defines(const char *text, const char *function)
{
    for (token t = {text, text}; *(t = find(t, function)).start;) {
        const token next = is(after(t), "(") ? after(match(after(t), "(", ")")) : t;
        if (is(next, "{") || is(next, "try") || (is(next, "noexcept") && is(after(next), "{")))
            return true;
    }
    return false;
}

bool c_text_never_returns(const char *text, const char *function)
{
    for (token t = {text, text}; *(t = find(t, function)).start;) {
        const token body = is(after(t), "(") ? after(match(after(t), "(", ")")) : t;
        if (!is(body, "{"))
            continue;
        const char *end = match(body, "{", "}").start;
        for (t = body; (t = find(t, "return")).start < end;)
            if (!is(after(t), ";"))
                return false;
        return true;
    }
    return false;
}
