#include "neighbour.h"

#include "source.h"

static bool holds_cells(text_span line, const text_row *row)
{
    const char *cells = row->art ? ".#" : "01";
    const char *symbols = row->art ? ".#" : "0123456789.";
    const int enough = row->cells - (row->cells >= 5); /* a wide row may have a typing error too */
    int single_cells = 0;                              /* since the last word or other number */
    for (const char *at = line.at, *end; at < line.end; at = end) {
        for (end = at; end < line.end && text_is_one_of(*end, cells);)
            end++;
        if (row->art ? end - at >= row->cells : end - at == row->cells)
            return true;
        end += end == at;
    }
    for (const char *at = line.at, *end; at < line.end; at = end) {
        for (end = at; end < line.end && (text_is_word(*end) || text_is_one_of(*end, symbols) ||
                                          (end > at && *end == '+'));)
            end++;
        const bool cell = row->art ? end - at == 1 && text_is_one_of(*at, ".#" ROUTE_MARKS)
                                   : pivot_cells_number((text_span){at, end, {0}}, false);
        if (end > at) {
            /* The first or the last cell may be joined to the other text. */
            single_cells += cell || text_is_one_of(*at, cells);
            if (single_cells >= enough)
                return true;
            if (!cell)
                single_cells = text_is_one_of(end[-1], cells);
        }
        end += end == at;
    }
    return false;
}

static bool has_shape_of_row(text_span line, const text_row *row)
{
    bool seen[SOURCE_LETTER + 1] = {0};
    long marks = 0, kinds = 0; /* of the marks that neither are cells nor look like them */
    bool word = false;
    for (const char *at = line.at; at < line.end; at++) {
        if (text_is_separator(*at) || text_is_one_of(*at, "[]{}()\n"))
            continue;
        marks++;
        if (!text_is_one_of(*at, row->art ? ".#" : "01OlI"))
            kinds += !seen[(int)*at] || *at == SOURCE_LETTER;
        seen[(int)*at] = true;
        word |= text_is_digit(*at) || (at > line.at && text_is_letter(at[-1]) && *at >= 'a');
    }
    const bool ruled_line = span_count(line, "-=~") == marks;
    const bool map = row->art && !word && span_count(line, ".#"); /* as in `S.T@.` */
    return marks == row->cells && marks > 2 && !ruled_line && (2 * kinds < marks || map);
}

/* As in `| _0_ | <b>1</b> | 0* |`: outside tags, its only digits are as many single cells as a row
 * has. */
static bool holds_marked_cells(text_span line, const text_row *row)
{
    int count = 0;
    for (const char *at = line.at, *tag_end; at < line.end; at++) {
        if (*at == '<' && (tag_end = span_find(span_from(line, at), '>')))
            at = tag_end;
        else if (!text_is_one_of(*at, row->art ? ".#" : "0123456789"))
            continue;
        else if (*at > '1' || (at > line.at && text_is_digit(at[-1])))
            return false;
        else
            count++;
    }
    return count == row->cells && count > 2;
}

/* As in `[0] * 5`. */
static bool repeats_a_cell(text_span line)
{
    for (const char *at = line.at; line.end - at > 4; at++)
        if (*at == '[' && text_is_one_of(at[1], "01") && at[2] == ']' &&
            at[3 + (at[3] == ' ')] == '*')
            return true;
    return false;
}

/* As in YAML's `- *first`, which stands for an earlier row. */
static bool is_alias(text_span line, text_span after_dash)
{
    return after_dash.at > line.at && span_length(after_dash) > 1 && *after_dash.at == '*' &&
           text_is_word(after_dash.at[1]) && span_count(line, "*") == 1;
}

bool pivot_neighbour_may_be_row(text_span line, const text_row *row)
{
    text_span rest = line, field;
    while (rest.at < rest.end && text_is_one_of(*rest.at, " >-"))
        rest.at++;
    if (is_alias(line, rest))
        return true;
    const bool comment = !row->art && pivot_cells_field(&rest, &field) && *field.at == '#';
    return has_shape_of_row(line, row) ||
           (!comment &&
            (holds_cells(line, row) || holds_marked_cells(line, row) || repeats_a_cell(line)));
}

bool pivot_neighbour_check(text_span line, const text_row *row, text_report *report)
{
    if (!pivot_neighbour_may_be_row(line, row))
        return true;
    const char *at = line.at;
    while (at + 1 < line.end && (text_is_separator(*at) || text_is_one_of(*at, "[{(") ||
                                 text_is_one_of(*at, row->art ? ".#" : "01")))
        at++;
    return pivot_text_fail(report, span_from(line, at).place,
                           "%s, and this line may be a row of the board next to it. If it is, "
                           "leave only cells on it. If it is not, remove it",
                           row->art ? CAUSE_ART : CAUSE_DIGIT);
}
