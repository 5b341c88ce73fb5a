/* Allocation for the harness's own bookkeeping. None of these returns NULL. */
#ifndef SUPPORT_MEMORY_H
#define SUPPORT_MEMORY_H

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* What to do when memory runs out. It must not return; the default is abort. */
void memory_on_exhaustion(void (*handler)(void));

/* Returns what another library allocated; NULL is exhaustion. */
void *needed(void *pointer) __attribute__((returns_nonnull));

void *allocate(size_t count, size_t size) __attribute__((returns_nonnull, malloc)); /* zeroed */

/* Makes room for item number `count` in an array that only this function has sized. */
void *grow(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Strings for the caller to free. */
char *text_copy(const char *text) __attribute__((returns_nonnull, malloc));
char *text_format(const char *format, ...)
    __attribute__((format(printf, 1, 2), returns_nonnull, malloc));
char *text_vformat(const char *format, va_list arguments) __attribute__((returns_nonnull, malloc));

/* A stream into memory. After fclose, *text is the caller's to free. */
FILE *text_stream(char **text, size_t *size) __attribute__((returns_nonnull));

/* A list of strings that owns them. All zero is empty; otherwise items[count] is NULL. */
typedef struct {
    char **items;
    size_t count;
} words;

void words_add(words *list, const char *word);
void words_take(words *list, char *word); /* adds it without copying */
void words_extend(words *list, const words *more);
void words_free(words *list);

#define WORDS_ADD(list, ...) words_add_all(list, (const char *const[]){__VA_ARGS__, NULL})
void words_add_all(words *list, const char *const *until_null);

/* Cuts at every `separator`, keeping empty pieces. */
words words_split(const char *text, char separator);

#endif
