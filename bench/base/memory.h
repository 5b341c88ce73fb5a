/* Allocation for the harness's own bookkeeping. None of these returns NULL. */
#ifndef BENCH_BASE_MEMORY_H
#define BENCH_BASE_MEMORY_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* What to do when memory runs out. It must not return; the default is abort. */
void memory_on_exhaustion(void (*handler)(void));

/* Returns what another library allocated; NULL means that memory ran out. */
void *needed(void *pointer) __attribute__((returns_nonnull));

void *allocate(size_t count, size_t size) __attribute__((returns_nonnull, malloc)); /* zeroed */

/* Makes room for item number `count` in an array that only this function has sized. */
void *grow(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Strings for the caller to free. */
char *text_copy(const char *text) __attribute__((returns_nonnull, malloc));
char *text_format(const char *format, ...)
    __attribute__((format(printf, 1, 2), returns_nonnull, malloc));
char *text_vformat(const char *format, va_list arguments) __attribute__((returns_nonnull, malloc));

/* Replaces every `old` in an allocated string. */
void text_replace(char **text, const char *old, const char *replacement);

/* A stream into memory. After fclose, *text is the caller's to free. */
FILE *text_stream(char **text, size_t *size) __attribute__((returns_nonnull));

/* A list of strings that owns them. All zero is empty; otherwise items[count] is NULL. */
typedef struct {
    char **items;
    size_t count;
} string_list;

void string_list_add(string_list *list, const char *text);
void string_list_take(string_list *list, char *text); /* adds it without copying */

/* Takes the text, unless the list has it already. Then it frees it, and returns false. */
bool string_list_take_once(string_list *list, char *text);

void string_list_extend(string_list *list, const string_list *more);
void string_list_free(string_list *list);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define STRING_LIST_ADD(list, ...) string_list_add_all(list, ARGUMENTS(__VA_ARGS__))
void string_list_add_all(string_list *list, const char *const *until_null);

/* The place of the first equal string, or the list's count if there is none. */
size_t string_list_find(const string_list *list, const char *text);

static inline bool string_list_has(const string_list *list, const char *text)
{
    return string_list_find(list, text) < list->count;
}

/* Cuts at every `separator`, keeping empty pieces. */
string_list string_list_split(const char *text, char separator);

#endif
