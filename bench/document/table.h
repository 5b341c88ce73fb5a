/* A table, written as text for a terminal, as Markdown or as HTML. */
#ifndef BENCH_DOCUMENT_TABLE_H
#define BENCH_DOCUMENT_TABLE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct table table;

typedef enum { TABLE_LEFT, TABLE_RIGHT, TABLE_ROW_HEADING /* on the left too */ } table_align;
typedef enum {
    TONE_PLAIN,
    TONE_STRONG,
    TONE_FAINT,
    TONE_GOOD,
    TONE_DOUBT,
    TONE_BAD,     /* bold in Markdown */
    TONE_MISSING, /* a failure in place of a figure: coloured as bad, but never bold */
    TONE_FASTEST, /* has a * in text and is bold in Markdown; the caption explains that */
} tone;

typedef struct {
    char *text;
    tone tone;

    /* Only HTML shows the rest. Each may be left zero. The table frees `note` and `tooltip`. */
    const char *classes[2];
    const char *unit; /* after the text */
    char *note;       /* in small letters, below the text */
    char *tooltip;
    double shade, sort_key; /* the CSS variable --shade, and the attribute data-key */
} table_entry;

table *table_new(void);
void table_free(table *t);

/* Adds to the caption, which is a line above the table. */
void table_caption(table *t, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Add every column first, then the cells row by row. The pointer lasts until the next cell. */
void table_column(table *t, table_align align, const char *heading);
table_entry *table_cell(table *t, tone cell_tone, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Fills the rest of the row with empty cells. */
void table_end_row(table *t);

/* A new table whose rows are the columns of `t`. `corner` is its first heading. */
table *table_transposed(const table *t, const char *corner);

enum { TERMINAL_COLUMNS = 80 };

/* Fits TERMINAL_COLUMNS without leaving anything out: headings and text are wrapped, a long name
 * gets a line of its own, and the columns that still do not fit follow as another block. A cell of
 * a TABLE_RIGHT column stays whole. A table whose headings are all empty is printed without them.
 */
void table_print(const table *t, FILE *out, bool colour);
void table_print_markdown(const table *t, FILE *out);
void table_print_html(const table *t, FILE *out, const char *classes);

/* Prints a paragraph within TERMINAL_COLUMNS. Its later lines are indented by `indent`. */
void paragraph_print(FILE *out, const char *text, int indent);

/* Prints text on one line, in its tone if `colour`. */
void tone_print(FILE *out, tone text_tone, bool colour, const char *text);

/* Unless `text` is NULL, writes `before` and `after` as HTML, and `text` between them as text. */
void html_text(FILE *out, const char *before, const char *text, const char *after);

#endif
