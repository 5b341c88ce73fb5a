/* Fits a table to a terminal. */
#include "base/memory.h"
#include "base/quote.h"
#include "document/table_data.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAP = 2,             /* between columns */
    NARROWEST_TEXT = 24, /* a last column of text is not wrapped to less */
    NARROWEST_NAME = 1,  /* with every name on a line of its own, this is just an indent */
    NAME_IN_BLOCKS = 24, /* the width of a column of names that each block repeats */
};

/* The length of the first line of valid UTF-8 text. It ends at a space if it can, and
 * before a parenthesis rather than inside it. */
static size_t line_length(const char *text, int width)
{
    size_t end = 0, last_space = 0, before_parenthesis = 0;
    for (int used = 0; text[end];) {
        char character[5] = {text[end]};
        size_t length = 1;
        for (; length < 4 && (text[end + length] & 0xc0) == 0x80; length++)
            character[length] = text[end + length];
        last_space = text[end] == ' ' ? end : last_space;
        if (text[end] == '(' && last_space + 1 == end)
            before_parenthesis = last_space;
        used += text_width(character);
        if (used > width && end > 0)
            return before_parenthesis ? before_parenthesis : last_space ? last_space : end;
        if (text[end] == ')')
            before_parenthesis = 0;
        end += length;
    }
    return end;
}

/* At least one line. */
static string_list wrap(const char *text, int first_width, int width)
{
    string_list lines = {0};
    AUTO_FREE char *valid = quoted(quote_line, text);
    const char *rest = valid;
    do {
        const size_t length = line_length(rest, lines.count ? width : first_width);
        string_list_take(&lines, text_format("%.*s", (int)length, rest));
        rest += length + (rest[length] == ' ');
    } while (*rest);
    return lines;
}

void paragraph_print(FILE *out, const char *text, int indent)
{
    AUTO(string_list) lines = wrap(text, TERMINAL_COLUMNS, TERMINAL_COLUMNS - indent);
    for (size_t i = 0; i < lines.count; i++)
        fprintf(out, "%*s%s\n", i ? indent : 0, "", lines.items[i]);
}

typedef struct {
    const table *t;
    FILE *out;
    bool colour;
    int *widths;
    size_t names;      /* every block begins with this many columns, which name the row */
    size_t first, end; /* the other columns of the block that is being printed */
    int cursor;
} printer;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int cell_width(const table_entry *c)
{
    return text_width(c->text) + (c->tone == TONE_FASTEST);
}

/* Of the column's cells from a row on, leaving out those that are wider than `limit`. */
static int widest_cell(const table *t, size_t column, size_t first_row, int limit)
{
    int widest = 0;
    for (size_t i = first_row * t->column_count + column; i < t->cell_count; i += t->column_count)
        if (cell_width(&t->cells[i]) <= limit)
            widest = larger(widest, cell_width(&t->cells[i]));
    return widest;
}

static int widest_word(const char *text)
{
    AUTO(string_list) words = string_list_split(text, ' ');
    int widest = 0;
    for (size_t i = 0; i < words.count; i++)
        widest = larger(widest, text_width(words.items[i]));
    return widest;
}

/* How much too wide the columns before `end` are. */
static int excess(const printer *p, size_t end)
{
    int width = -GAP;
    for (size_t column = 0; column < end; column++)
        width += p->widths[column] + GAP;
    return width - TERMINAL_COLUMNS;
}

static void measure(printer *p)
{
    for (size_t column = 0; column < p->t->column_count; column++)
        p->widths[column] = widest_cell(p->t, column, 0, INT_MAX);
}

static void narrow(printer *p, size_t column, int least)
{
    const int over = larger(excess(p, p->t->column_count), 0);
    p->widths[column] = larger(p->widths[column] - over, smaller(least, p->widths[column]));
}

/* Tries the changes that cost the reader least first. */
static bool fit_one_block(printer *p)
{
    const table *t = p->t;
    const size_t last = t->column_count - 1;
    measure(p);
    if (t->aligns[last] != TABLE_RIGHT)
        narrow(p, last, NARROWEST_TEXT);
    for (size_t column = 0; column <= last; column++)
        if (t->aligns[column] == TABLE_RIGHT)
            narrow(p, column,
                   larger(widest_cell(t, column, 1, INT_MAX), widest_word(t->cells[column].text)));
    while (excess(p, t->column_count) > 0) {
        size_t widest = last;
        for (size_t column = 0; column < last; column++)
            if (t->aligns[column] != TABLE_RIGHT && p->widths[column] > NARROWEST_NAME &&
                (widest == last || p->widths[column] > p->widths[widest]))
                widest = column;
        if (widest == last)
            return false;
        narrow(p, widest, NARROWEST_NAME);
        p->widths[widest] = larger(widest_cell(t, widest, 0, p->widths[widest]), NARROWEST_NAME);
    }
    return true;
}

static void fit_several_blocks(printer *p)
{
    const table *t = p->t;
    measure(p);
    p->names = t->aligns[0] == TABLE_RIGHT && t->column_count > 2 && t->aligns[1] != TABLE_RIGHT
                   ? 2 /* a rank, and then the name */
                   : 1;
    if (t->aligns[p->names - 1] != TABLE_RIGHT)
        p->widths[p->names - 1] =
            larger(widest_cell(t, p->names - 1, 0, NAME_IN_BLOCKS), NARROWEST_NAME);
    const int room = larger(-excess(p, p->names) - GAP, NARROWEST_TEXT);
    for (size_t column = p->names; column < t->column_count; column++)
        p->widths[column] = smaller(p->widths[column], room);
}

static void end_line(printer *p)
{
    fputc('\n', p->out);
    p->cursor = 0;
}

/* Goes to the next line if this one is already past that place. */
static void put(printer *p, int place, tone text_tone, const char *text)
{
    if (!*text)
        return;
    if (p->cursor > 0 && p->cursor + GAP > place)
        end_line(p);
    fprintf(p->out, "%*s", larger(place - p->cursor, 0), "");
    tone_print(p->out, text_tone, p->colour, text);
    p->cursor = larger(place, p->cursor) + text_width(text) + (text_tone == TONE_FASTEST);
}

static size_t next_column(const printer *p, size_t column)
{
    return column + 1 == p->names ? p->first : column + 1;
}

/* A heading of figures may take several lines, and ends on the last. Returns how many. */
static size_t print_heading_line(printer *p, size_t lines_below, bool print)
{
    size_t most = 1;
    int place = 0;
    for (size_t column = 0; column < p->end; column = next_column(p, column)) {
        const bool right = p->t->aligns[column] == TABLE_RIGHT;
        const int width = p->widths[column], room = right ? width : TERMINAL_COLUMNS - place;
        AUTO(string_list) lines = wrap(p->t->cells[column].text, room, room);
        most = lines.count > most ? lines.count : most;
        if (print && lines_below < lines.count) {
            const char *line = lines.items[lines.count - 1 - lines_below];
            put(p, place + (right ? width - text_width(line) : 0), TONE_STRONG, line);
        }
        place += width + GAP;
    }
    if (print)
        end_line(p);
    return most;
}

static void print_row(printer *p, size_t row)
{
    const table_entry *cells = &p->t->cells[row * p->t->column_count];
    int place = 0;
    for (size_t column = 0; column < p->end; column = next_column(p, column)) {
        const table_entry *c = &cells[column];
        const int width = p->widths[column], room = TERMINAL_COLUMNS - place;
        /* A first name that has a line of its own is the title of all its rows. */
        const bool repeated = column == 0 && row > 1 && cell_width(c) > width &&
                              strcmp(c->text, (c - p->t->column_count)->text) == 0;
        if (p->t->aligns[column] == TABLE_RIGHT && cell_width(c) <= width) {
            put(p, place + width - cell_width(c), c->tone, c->text);
        } else if (!repeated) {
            AUTO(string_list) lines = wrap(c->text, room, room);
            for (size_t i = 0; i < lines.count; i++)
                put(p, place, c->tone, lines.items[i]);
        }
        place += width + GAP;
    }
    end_line(p);
}

static void print_block(printer *p)
{
    for (size_t line = p->t->has_headings ? print_heading_line(p, 0, false) : 0; line-- > 0;)
        print_heading_line(p, line, true);
    for (size_t row = 1; row < p->t->cell_count / p->t->column_count; row++)
        print_row(p, row);
}

void table_print(const table *t, FILE *out, bool colour)
{
    if (t->caption) {
        AUTO_FREE char *caption = table_full_caption(t, "*");
        paragraph_print(out, caption, 0);
        fputc('\n', out);
    }
    if (t->column_count == 0)
        return;
    printer p = {t, out, colour, .widths = allocate(t->column_count, sizeof(int)), .names = 1};
    if (!fit_one_block(&p))
        fit_several_blocks(&p);
    p.end = p.names;
    do {
        fputs(p.end > p.names ? "\n" : "", out);
        p.first = p.end;
        for (int room = -excess(&p, p.names);
             p.end < t->column_count && (p.end == p.first || room >= GAP + p.widths[p.end]);)
            room -= GAP + p.widths[p.end++];
        print_block(&p);
    } while (p.end < t->column_count);
    free(p.widths);
}
