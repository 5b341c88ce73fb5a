#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void (*exhausted)(void) = abort;

void memory_on_exhaustion(void (*handler)(void))
{
    exhausted = handler;
}

void *needed(void *pointer)
{
    if (!pointer) {
        exhausted();
        abort();
    }
    return pointer;
}

void *allocate(size_t count, size_t size)
{
    return needed(calloc(count ? count : 1, size));
}

void *grow(void *items, size_t count, size_t size)
{
    /* The capacity is the next power of two, so it needs no field of its own. */
    const int full = (count & (count - 1)) == 0;
    return full ? needed(reallocarray(items, count ? 2 * count : 1, size)) : items;
}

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
        char *before = *text;
        done = (size_t)(at - before) + strlen(replacement);
        *text = text_format("%.*s%s%s", (int)(at - before), before, replacement, at + strlen(old));
        free(before);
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
    for (; *until_null; until_null++)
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
