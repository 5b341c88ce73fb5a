/* Moving about in code, for code.c. The text has a zero byte before and after it. */
#ifndef PIVOT_TEXT_CODE_SCAN_H
#define PIVOT_TEXT_CODE_SCAN_H

#include "cells.h"

#include <strings.h>

#define BOARD "\1" /* stands for a literal; the source never gives this character */

enum { REACH = 400 }; /* how far to look for the partner of a bracket */

/* Whether a list has the word, in either case. A final * in the list stands for any ending. */
static inline bool is_in(text_span word, const char *list)
{
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        const long fixed = (long)length - (list[length - 1] == '*');
        if ((fixed == (long)length ? span_length(word) == fixed : span_length(word) >= fixed) &&
            strncasecmp(word.at, list, fixed) == 0)
            return true;
    }
    return false;
}

static inline const char *forward(const char *at)
{
    return at + strspn(at, " \t");
}

static inline bool ends_line(const char *at)
{
    return at[strspn(at, " \t\\")] == '\n';
}

/* The end of whatever comes before `at`. */
static inline const char *backward(const char *at)
{
    while (text_is_one_of(at[-1], " \t"))
        at--;
    return at;
}

static inline text_span word_from(const char *at)
{
    text_span word = {at, at, {0}};
    while (text_is_word(*word.end))
        word.end++;
    return word;
}

static inline text_span word_until(const char *end)
{
    text_span word = {end, end, {0}};
    while (text_is_word(word.at[-1]))
        word.at--;
    return word;
}

/* The nearest character of `stops` from `at` on, going by `step` and passing over whole pairs of
 * brackets. NULL if there is none. */
static inline const char *seek(const char *at, int step, const char *stops)
{
    for (int depth = 0, i = 0; *at && i < REACH; at += step, i++) {
        if (depth == 0 && text_is_one_of(*at, stops))
            return at;
        depth += step * (text_is_one_of(*at, "([{") - text_is_one_of(*at, ")]}"));
    }
    return NULL;
}

/* Replaces comments and the insides of strings by spaces. */
static inline void blank_out(char *text)
{
    for (char *at = text; *at; at++) {
        char *end = at;
        if (*at == '"' || (*at == '\'' && !text_is_letter(at[-1]))) {
            end = at + 1 + strcspn(at + 1, *at == '"' ? "\"\n" BOARD : "'\n" BOARD);
            if (*end == *at)
                memset(at + 1, ' ', end - at - 1);
            at = *end == *at ? end : at;
            continue;
        }
        if (*at == '#' || (*at == '/' && at[1] == '/'))
            end = at + strcspn(at, "\n" BOARD);
        else if (*at == '/' && at[1] == '*' && (end = strstr(at + 2, "*/")))
            end += 2;
        for (char *blank = at; end && blank < end; blank++)
            *blank = *blank == '\n' ? '\n' : ' ';
    }
}

#endif
