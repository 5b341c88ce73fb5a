#include "support/memory.h"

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

FILE *text_stream(char **text, size_t *size)
{
    return needed(open_memstream(text, size));
}

void words_take(words *list, char *word)
{
    if (!list->items)
        list->items = grow(NULL, 0, sizeof *list->items);
    list->items = grow(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count++] = word;
    list->items[list->count] = NULL;
}

void words_add(words *list, const char *word)
{
    words_take(list, text_copy(word));
}

void words_add_all(words *list, const char *const *until_null)
{
    for (; *until_null; until_null++)
        words_add(list, *until_null);
}

void words_extend(words *list, const words *more)
{
    for (size_t i = 0; i < more->count; i++)
        words_add(list, more->items[i]);
}

void words_free(words *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (words){0};
}

words words_split(const char *text, char separator)
{
    words pieces = {0};
    for (;;) {
        const char *end = strchrnul(text, separator);
        words_take(&pieces, needed(strndup(text, (size_t)(end - text))));
        if (!*end)
            return pieces;
        text = end + 1;
    }
}
