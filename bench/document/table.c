#include "base/memory.h"
#include "base/quote.h"
#include "document/table_data.h"

#include <stdarg.h>
#include <stdlib.h>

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
    free(t->aligns);
    free(t);
}

void table_caption(table *t, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *more = text_vformat(format, arguments);
    va_end(arguments);
    text_append(&t->caption, "", more);
}

void table_column(table *t, table_align align, const char *heading)
{
    t->aligns = grow(t->aligns, t->column_count, sizeof *t->aligns);
    t->aligns[t->column_count++] = align;
    t->has_headings |= *heading != '\0';
    table_cell(t, TONE_STRONG, "%s", heading);
}

table_entry *table_cell(table *t, tone cell_tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const table_entry added = {.text = text_vformat(format, arguments), .tone = cell_tone};
    va_end(arguments);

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

static char *copy_or_null(const char *text)
{
    return text ? text_copy(text) : NULL;
}

table *table_transposed(const table *t, const char *corner)
{
    table *turned = table_new();
    turned->caption = copy_or_null(t->caption);
    table_column(turned, TABLE_ROW_HEADING, corner);
    for (size_t i = t->column_count; i < t->cell_count; i += t->column_count)
        table_column(turned, TABLE_RIGHT, t->cells[i].text);
    for (size_t column = 1; column < t->column_count; column++) {
        for (size_t i = column; i < t->cell_count; i += t->column_count) {
            const table_entry *from = &t->cells[i];
            table_entry *to = table_cell(turned, from->tone, "%s", from->text);
            char *text = to->text;
            *to = *from;
            to->text = text;
            to->note = copy_or_null(from->note);
            to->tooltip = copy_or_null(from->tooltip);
        }
    }
    return turned;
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

char *table_full_caption(const table *t, const char *mark)
{
    return t->has_fastest ? text_format("%s (%s is the fastest, or tied with it)", t->caption, mark)
                          : text_copy(t->caption);
}

void table_print_markdown(const table *t, FILE *out)
{
    if (t->caption) {
        AUTO_FREE char *caption = table_full_caption(t, "bold");
        quote_markdown(out, caption);
        fputs("\n\n", out);
    }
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
                fputs(t->aligns[j] == TABLE_RIGHT ? "|--:" : "|---", out);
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

static const char *const align_classes[] = {
    [TABLE_LEFT] = " label", [TABLE_RIGHT] = "", [TABLE_ROW_HEADING] = " label row-name"};

static void print_html_cell(FILE *out, const table_entry *c, table_align align)
{
    const bool heading = align == TABLE_ROW_HEADING;
    fputs(heading ? "<th scope=\"row\"" : "<td", out);
    fprintf(out, " class=\"%s%s", looks[c->tone].css_class, align_classes[align]);
    for (size_t i = 0; i < COUNT_OF(c->classes); i++)
        html_text(out, " ", c->classes[i], "");
    html_text(out, "\" title=\"", c->tooltip, "");
    if (c->shade)
        fprintf(out, "\" style=\"--shade:%.2f", c->shade);
    if (c->sort_key)
        fprintf(out, "\" data-key=\"%.9g", c->sort_key);
    html_text(out, heading ? "\"><span>" : "\">", c->text, heading ? "</span>" : "");
    html_text(out, "<span class=\"unit\">", c->unit, "</span>");
    html_text(out, "<small>", c->note, "</small>");
    fputs(heading ? "</th>" : "</td>", out);
}

void table_print_html(const table *t, FILE *out, const char *classes)
{
    html_text(out, "<p class=\"caption\">", t->caption, "</p>\n");
    html_text(out, "<div class=\"scroll\" tabindex=\"0\"><table class=\"", classes, "\"");
    fprintf(out, " style=\"--columns:%zu\">\n<thead><tr>", t->column_count);
    for (size_t i = 0; i < t->column_count; i++) {
        fprintf(out, "<th scope=\"col\" class=\"strong%s\">", align_classes[t->aligns[i]]);
        html_text(out, "<span>", t->cells[i].text, "</span></th>");
    }
    fputs("</tr></thead>\n<tbody>\n", out);
    for (size_t i = t->column_count; t->column_count > 0 && i < t->cell_count; i++) {
        fputs(i % t->column_count == 0 ? "<tr>" : "", out);
        print_html_cell(out, &t->cells[i], t->aligns[i % t->column_count]);
        fputs((i + 1) % t->column_count == 0 ? "</tr>\n" : "", out);
    }
    fputs("</tbody></table></div>\n", out);
}
