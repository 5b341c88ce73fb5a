/* A table of text, for a terminal or as Markdown. */
#ifndef OUTPUT_TABLE_H
#define OUTPUT_TABLE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct table table;

typedef enum { TABLE_LEFT, TABLE_RIGHT } table_align;
typedef enum { TONE_PLAIN, TONE_STRONG, TONE_FAINT, TONE_GOOD, TONE_DOUBT, TONE_BAD } tone;

table *table_new(void);
void table_free(table *t);

/* Add every column first, then the cells row by row. */
void table_column(table *t, table_align align, const char *heading);
void table_cell(table *t, tone cell_tone, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A table whose headings are all empty is printed without them. */
void table_print(const table *t, FILE *out, bool colour);
void table_print_markdown(const table *t, FILE *out);

/* Prints text on one line, in its tone if `colour`. */
void tone_print(FILE *out, tone text_tone, bool colour, const char *text);

#endif
