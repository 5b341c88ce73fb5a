#include "output/table.h"

#include "support/quote.h"

#include <stdarg.h>
#include <stdlib.h>

typedef struct {
    table_align align;
    int width;
} column;

struct table {
    char *caption;
    column *columns;
    table_entry *cells; /* the headings are the first row */
    size_t column_count, cell_count;
    bool has_headings, has_fastest;
};

table *table_new(void)
{
    return allocate(1, sizeof(table));
}

void table_free(table *t)
{
    for (size_t i = 0; i < t->cell_count; i++) {
        free(t->cells[i].text);
        free(t->cells[i].note);
        free(t->cells[i].tooltip);
    }
    free(t->caption);
    free(t->cells);
    free(t->columns);
    free(t);
}

void table_caption(table *t, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *before = t->caption, *more = text_vformat(format, arguments);
    va_end(arguments);
    t->caption = text_format("%s%s", before ? before : "", more);
    free(before);
    free(more);
}

void table_column(table *t, table_align align, const char *heading)
{
    t->columns = grow(t->columns, t->column_count, sizeof *t->columns);
    t->columns[t->column_count++] = (column){.align = align};
    t->has_headings |= *heading != '\0';
    table_cell(t, TONE_STRONG, "%s", heading);
}

static int cell_width(const table_entry *c)
{
    return text_width(c->text) + (c->tone == TONE_FASTEST);
}

table_entry *table_cell(table *t, tone cell_tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const table_entry added = {.text = text_vformat(format, arguments), .tone = cell_tone};
    va_end(arguments);

    column *in = &t->columns[t->cell_count % t->column_count];
    if (cell_width(&added) > in->width)
        in->width = cell_width(&added);
    t->has_fastest |= cell_tone == TONE_FASTEST;
    t->cells = grow(t->cells, t->cell_count, sizeof *t->cells);
    t->cells[t->cell_count] = added;
    return &t->cells[t->cell_count++];
}

void table_end_row(table *t)
{
    while (t->cell_count % t->column_count)
        table_cell(t, TONE_PLAIN, "%s", "");
}

static const struct {
    int terminal_code;
    const char *css_class;
} looks[] = {
    [TONE_PLAIN] = {0, "plain"},  [TONE_STRONG] = {1, "strong"},  [TONE_FAINT] = {2, "faint"},
    [TONE_GOOD] = {32, "strong"}, [TONE_DOUBT] = {33, "bad"},     [TONE_BAD] = {31, "bad"},
    [TONE_MISSING] = {31, "bad"}, [TONE_FASTEST] = {32, "strong"}};

void tone_print(FILE *out, tone text_tone, bool colour, const char *text)
{
    colour = colour && text_tone != TONE_PLAIN;
    if (colour)
        fprintf(out, "\033[%dm", looks[text_tone].terminal_code);
    fputs(text_tone == TONE_FASTEST ? "*" : "", out);
    quote_line(out, text);
    fputs(colour ? "\033[0m" : "", out);
}

static void print_caption(const table *t, FILE *out, quoter *quote, const char *mark)
{
    if (!t->caption)
        return;
    quote(out, t->caption);
    if (t->has_fastest)
        fprintf(out, " (%s is the fastest, or tied with it)", mark);
    fputs("\n\n", out);
}

void table_print(const table *t, FILE *out, bool colour)
{
    print_caption(t, out, quote_line, "*");
    int spaces = 0; /* they are written only when text follows them */
    for (size_t i = t->has_headings ? 0 : t->column_count; i < t->cell_count; i++) {
        const table_entry *c = &t->cells[i];
        const column *in = &t->columns[i % t->column_count];
        const int padding = in->width - cell_width(c);
        spaces += in->align == TABLE_RIGHT ? padding : 0;
        if (*c->text) {
            fprintf(out, "%*s", spaces, "");
            tone_print(out, c->tone, colour, c->text);
            spaces = 0;
        }
        spaces += 2 + (in->align == TABLE_RIGHT ? 0 : padding);
        if ((i + 1) % t->column_count == 0) {
            fputc('\n', out);
            spaces = 0;
        }
    }
}

void table_print_markdown(const table *t, FILE *out)
{
    print_caption(t, out, quote_markdown, "bold");
    for (size_t i = 0; t->column_count > 0 && i < t->cell_count; i++) {
        const table_entry *c = &t->cells[i];
        const bool bold = *c->text && (c->tone == TONE_FASTEST || c->tone == TONE_BAD);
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

void html_text(FILE *out, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    fputs(before, out);
    quote_xml(out, text);
    fputs(after, out);
}

static void print_html_cell(FILE *out, const table_entry *c, table_align align)
{
    fputs(align == TABLE_ROW_HEADING ? "<th scope=\"row\"" : "<td", out);
    fprintf(out, " class=\"%s%s", looks[c->tone].css_class, align == TABLE_RIGHT ? "" : " label");
    for (size_t i = 0; i < COUNT_OF(c->classes); i++)
        html_text(out, " ", c->classes[i], "");
    html_text(out, "\" title=\"", c->tooltip, "");
    if (c->shade)
        fprintf(out, "\" style=\"--shade:%.2f", c->shade);
    if (c->sort_key)
        fprintf(out, "\" data-key=\"%.9g", c->sort_key);
    html_text(out, "\">", c->text, "");
    html_text(out, "<span class=\"unit\">", c->unit, "</span>");
    html_text(out, "<small>", c->note, "</small>");
    fputs(align == TABLE_ROW_HEADING ? "</th>" : "</td>", out);
}

void table_print_html(const table *t, FILE *out, const char *classes)
{
    html_text(out, "<p class=\"caption\">", t->caption, "</p>\n");
    html_text(out, "<div class=\"scroll\" tabindex=\"0\"><table class=\"", classes,
              "\">\n<thead><tr>");
    for (size_t i = 0; i < t->column_count; i++) {
        fprintf(out, "<th scope=\"col\"%s>",
                t->columns[i].align == TABLE_RIGHT ? "" : " class=\"label\"");
        html_text(out, "<span>", t->cells[i].text, "</span></th>");
    }
    fputs("</tr></thead>\n<tbody>\n", out);
    for (size_t i = t->column_count; t->column_count > 0 && i < t->cell_count; i++) {
        fputs(i % t->column_count == 0 ? "<tr>" : "", out);
        print_html_cell(out, &t->cells[i], t->columns[i % t->column_count].align);
        fputs((i + 1) % t->column_count == 0 ? "</tr>\n" : "", out);
    }
    fputs("</tbody></table></div>\n", out);
}
