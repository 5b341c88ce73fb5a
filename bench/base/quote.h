/* Writes users' text so that it stays text. Bytes that are not UTF-8, and control characters that
 * the destination cannot hold, become U+FFFD. */
#ifndef BENCH_BASE_QUOTE_H
#define BENCH_BASE_QUOTE_H

#include "base/text.h"

#include <pivot/error.h>

#include <jansson.h>

typedef void quoter(FILE *out, const char *text);

void quote_line(FILE *out, const char *text);     /* for a terminal, on one line */
void quote_lines(FILE *out, const char *text);    /* the same, keeping newlines and tabs */
void quote_xml(FILE *out, const char *text);      /* XML or HTML, as content or in an attribute */
void quote_markdown(FILE *out, const char *text); /* inline, in a table cell too */
void quote_gnuplot(FILE *out, const char *text);  /* a string expression; use it with noenhanced */

/* One field. A spreadsheet would run one that starts with = + - or @, so an apostrophe goes before
 * it, and before a leading apostrophe too: a reader drops exactly one. */
void quote_csv(FILE *out, const char *text);

/* One word for a POSIX shell or for hyperfine, byte for byte. */
void quote_shell(FILE *out, const char *text);

/* What the quoter writes, for the caller to free. */
char *quoted(quoter *quote, const char *text);

/* The words as a command line, for the caller to free. `argv` ends with NULL. */
char *quoted_command(char *const *argv);

/* The reverse: appends the words of a command line, with quotes and backslashes read as a shell
 * reads them. Nothing is expanded. */
bool unquote_command(const char *line, string_list *argv, pivot_error *error);

/* json_string, for text that may not be UTF-8. */
json_t *quoted_json(const char *text);

/* The columns that UTF-8 text takes on a terminal, whatever the locale. */
int text_width(const char *text);

#endif
