#include "base/text.h"

#include "base/memory.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

char *text_copy(const char *text)
{
    return needed(strdup(text));
}

char *text_vformat(const char *format, va_list arguments)
{
    char *text;
    return needed(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return text;
}

void text_replace(char **text, const char *old, const char *replacement)
{
    size_t done = 0;
    for (const char *at; (at = strstr(*text + done, old));) {
        AUTO_FREE char *before = *text;
        done = (size_t)(at - before) + strlen(replacement);
        *text = text_format("%.*s%s%s", (int)(at - before), before, replacement, at + strlen(old));
    }
}

FILE *text_stream(char **text, size_t *size)
{
    return needed(open_memstream(text, size));
}

void string_list_take(string_list *list, char *text)
{
    if (!list->items)
        list->items = grow(NULL, 0, sizeof *list->items);
    list->items = grow(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count++] = text;
    list->items[list->count] = NULL;
}

bool string_list_take_once(string_list *list, char *text)
{
    if (string_list_has(list, text)) {
        free(text);
        return false;
    }
    string_list_take(list, text);
    return true;
}

void string_list_add(string_list *list, const char *text)
{
    string_list_take(list, text_copy(text));
}

void string_list_add_all(string_list *list, const char *const *until_null)
{
    for (; until_null && *until_null; until_null++)
        string_list_add(list, *until_null);
}

void string_list_extend(string_list *list, const string_list *more)
{
    for (size_t i = 0; i < more->count; i++)
        string_list_add(list, more->items[i]);
}

void string_list_free(string_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (string_list){0};
}

size_t string_list_find(const string_list *list, const char *text)
{
    size_t i = 0;
    while (i < list->count && strcmp(list->items[i], text) != 0)
        i++;
    return i;
}

string_list string_list_split(const char *text, char separator)
{
    string_list pieces = {0};
    for (;;) {
        const char *end = strchrnul(text, separator);
        string_list_take(&pieces, needed(strndup(text, (size_t)(end - text))));
        if (!*end)
            return pieces;
        text = end + 1;
    }
}

bool text_matches(const char *text, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
        needed(NULL); /* our patterns are valid, so memory ran out */
    const bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

bool text_has_word(const char *text, const char *word)
{
    for (const char *at = text; *word && (at = strstr(at, word)); at++)
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
            return true;
    return false;
}

bool text_is_among(const char *word, const char *words)
{
    AUTO_FREE char *wanted = text_format(" %s ", word);
    return strstr(words, wanted) != NULL;
}

void text_append(char **text, const char *separator, const char *more)
{
    if (!more || !*more)
        return;
    AUTO_FREE char *before = *text;
    *text = text_format("%s%s%s", before ? before : "", before && *before ? separator : "", more);
}

char *text_line(const char *text, int number)
{
    for (int line = 1; text && line < number; line++)
        text = (text = strchr(text, '\n')) ? text + 1 : NULL;
    if (!text)
        return NULL;
    text += strspn(text, " \t");
    return text_format("%.*s", (int)strcspn(text, "\r\n"), text);
}

bool string_list_add_once(string_list *list, const char *text)
{
    return string_list_take_once(list, text_copy(text));
}

char *string_list_join(const string_list *list, const char *separator)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    for (size_t i = 0; i < list->count; i++)
        fprintf(out, "%s%s", i ? separator : "", list->items[i]);
    fclose(out);
    return text;
}
