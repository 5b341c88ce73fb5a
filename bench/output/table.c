#include "output/table.h"

#include "support/quote.h"

#include <stdarg.h>
#include <stdlib.h>

typedef struct {
    char *text;
    tone tone;
} cell;

typedef struct {
    table_align align;
    int width;
} column;

struct table {
    column *columns;
    cell *cells; /* the headings are the first row */
    size_t column_count, cell_count;
    bool headed;
};

table *table_new(void)
{
    return allocate(1, sizeof(table));
}

void table_free(table *t)
{
    for (size_t i = 0; i < t->cell_count; i++)
        free(t->cells[i].text);
    free(t->cells);
    free(t->columns);
    free(t);
}

void table_column(table *t, table_align align, const char *heading)
{
    t->columns = grow(t->columns, t->column_count, sizeof *t->columns);
    t->columns[t->column_count++] = (column){.align = align};
    t->headed |= *heading != '\0';
    table_cell(t, TONE_STRONG, "%s", heading);
}

void table_cell(table *t, tone cell_tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);

    column *home = &t->columns[t->cell_count % t->column_count];
    if (text_width(text) > home->width)
        home->width = text_width(text);
    t->cells = grow(t->cells, t->cell_count, sizeof *t->cells);
    t->cells[t->cell_count++] = (cell){text, cell_tone};
}

void tone_print(FILE *out, tone text_tone, bool colour, const char *text)
{
    static const int codes[] = {
        [TONE_STRONG] = 1, [TONE_FAINT] = 2, [TONE_GOOD] = 32, [TONE_DOUBT] = 33, [TONE_BAD] = 31};
    colour = colour && text_tone != TONE_PLAIN;
    if (colour)
        fprintf(out, "\033[%dm", codes[text_tone]);
    quote_line(out, text);
    if (colour)
        fputs("\033[0m", out);
}

void table_print(const table *t, FILE *out, bool colour)
{
    int owed = 0; /* spaces are written only when text follows them */
    for (size_t i = t->headed ? 0 : t->column_count; i < t->cell_count; i++) {
        const cell *c = &t->cells[i];
        const column *home = &t->columns[i % t->column_count];
        const int slack = home->width - text_width(c->text);
        owed += home->align == TABLE_RIGHT ? slack : 0;
        if (*c->text) {
            fprintf(out, "%*s", owed, "");
            tone_print(out, c->tone, colour, c->text);
            owed = 0;
        }
        owed += 2 + (home->align == TABLE_LEFT ? slack : 0);
        if ((i + 1) % t->column_count == 0) {
            fputc('\n', out);
            owed = 0;
        }
    }
}

void table_print_markdown(const table *t, FILE *out)
{
    for (size_t i = 0; t->column_count > 0 && i < t->cell_count; i++) {
        const cell *c = &t->cells[i];
        const bool bold =
            i >= t->column_count && *c->text && (c->tone == TONE_STRONG || c->tone == TONE_BAD);
        fputs(bold ? "| **" : "| ", out);
        quote_markdown(out, c->text);
        fputs(bold ? "** " : " ", out);
        if ((i + 1) % t->column_count == 0)
            fputs("|\n", out);
        if (i + 1 == t->column_count) {
            for (size_t j = 0; j < t->column_count; j++)
                fputs(t->columns[j].align == TABLE_RIGHT ? "|--:" : "|---", out);
            fputs("|\n", out);
        }
    }
}
