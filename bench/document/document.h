/* A document is a sequence of blocks, written as text for a terminal, as Markdown or as HTML. Every
 * text is quoted, so that it stays text. In Markdown, words between backticks become a code span,
 * which is text too. */
#ifndef BENCH_DOCUMENT_DOCUMENT_H
#define BENCH_DOCUMENT_DOCUMENT_H

#include "base/text.h"
#include "document/table.h"

typedef enum { FOR_TERMINAL, FOR_MARKDOWN, FOR_PAGE } document_form;

/* Set `out` and `form`, and leave the rest zero at first. For a page, document/html.h has the
 * frame, and what no block can express, such as a picture, is written straight to `out`. */
typedef struct {
    FILE *out;
    document_form form;

    /* These are for a terminal, and may change between blocks. */
    bool colour;
    int indent;
    bool compact; /* no empty line goes between blocks, except by document_gap */

    bool begun;
} document;

/* Here and below, a NULL text, list or table writes nothing. */

/* `level` is from 1, as in HTML. */
void document_heading(document *d, int level, const char *text);

/* A terminal wraps it. A line break in the text is shown as a character that cannot be printed. */
void document_paragraph(document *d, tone text_tone, const char *text);

/* A terminal does not wrap it, so that a script can find it. It may have several lines. */
void document_statement(document *d, tone text_tone, const char *text);

void document_warning(document *d, const char *text);

/* Each item is a paragraph, or with `as_statements` a statement, which has no dash on a terminal.
 */
void document_list(document *d, const string_list *items, bool as_statements);

typedef enum {
    CODE_TO_COPY,   /* a command or a literal; its lines stay as they are */
    CODE_MESSAGES,  /* a tool's; the same, with a scroll bar on a page */
    CODE_PRINTED,   /* a contestant's; the same, with a mark before each line on a terminal */
    CODE_SENTENCES, /* a terminal wraps the lines that are not indented */
    CODE_ROUTE,     /* the same, for poses */
} code_kind;

void document_code(document *d, code_kind kind, const char *text);

/* A few words that end in a colon, and a command to copy. */
void document_command(document *d, const char *purpose, const char *command);

/* Frees the table. `classes` are for a page. */
void document_table(document *d, table *t, const char *classes);

/* A name and then its value, any number of times. `css_class` may be NULL. */
void document_pairs(document *d, const string_list *pairs, const char *css_class);

/* On a page, the reader can fold the blocks between these two. */
void document_begin_fold(document *d, const char *title, bool is_open);
void document_end_fold(document *d);

/* An empty line, where the document is compact. */
void document_gap(document *d);

#endif
