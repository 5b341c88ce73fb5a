/* Strings, and lists of strings. */
#ifndef BENCH_BASE_TEXT_H
#define BENCH_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Strings for the caller to free. */
char *text_copy(const char *text) __attribute__((returns_nonnull, malloc));
char *text_format(const char *format, ...)
    __attribute__((format(printf, 1, 2), returns_nonnull, malloc));
char *text_vformat(const char *format, va_list arguments) __attribute__((returns_nonnull, malloc));

/* Replaces every `old` in an allocated string. */
void text_replace(char **text, const char *old, const char *replacement);

/* Appends `more`, unless it is NULL or empty, to an allocated string that may be NULL. The
 * separator goes between two that are not empty. */
void text_append(char **text, const char *separator, const char *more);

/* That line, from 1, without its indent; NULL if there is none, or `text` is NULL. */
char *text_line(const char *text, int number);

/* Whether an extended regular expression matches, in which ^ and $ stand for the ends of a line. */
bool text_matches(const char *text, const char *pattern);

bool text_has_word(const char *text, const char *word);

/* `words` has each between spaces, as in " a b ". */
bool text_is_among(const char *word, const char *words);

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
bool string_list_add_once(string_list *list, const char *text);

void string_list_extend(string_list *list, const string_list *more);
void string_list_free(string_list *list);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define STRING_LIST_ADD(list, ...) string_list_add_all(list, ARGUMENTS(__VA_ARGS__))
void string_list_add_all(string_list *list, const char *const *until_null); /* which may be NULL */

/* The place of the first equal string, or the list's count if there is none. */
size_t string_list_find(const string_list *list, const char *text);

static inline bool string_list_has(const string_list *list, const char *text)
{
    return string_list_find(list, text) < list->count;
}

/* Cuts at every `separator`, keeping empty pieces. */
string_list string_list_split(const char *text, char separator);

char *string_list_join(const string_list *list, const char *separator);

#endif
