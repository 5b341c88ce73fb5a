#include "literal.h"

#include "code.h"

#include <strings.h>

static bool keep(text_literal *literal, int c)
{
    return buffer_add(&literal->token, c, literal->source->report);
}

static bool token_begins(const text_literal *literal, const char *word)
{
    return literal->token.length >= strlen(word) &&
           strncasecmp(literal->token.text, word, strlen(word)) == 0;
}

/* Reads a number or a name. Type arguments, as in `array<int, 5>`, belong to the name. */
static void read_word(text_literal *literal, int first, text_place place)
{
    text_source *source = literal->source;
    buffer_restart(&literal->token, place);
    int angles = 0;
    for (int c = first; keep(literal, c); source_take(source)) {
        const bool exponent = text_is_digit(first) && (c | 0x20) == 'e';
        angles += (c == '<') - (c == '>');
        c = source_peek(source);
        if (!text_is_digit(c) && !text_is_letter(c) && c != '.' && !(exponent && c == '+') &&
            !(c == '<' && !text_is_digit(first)) && !(angles > 0 && text_is_one_of(c, ", :>")))
            break;
    }
}

/* NumPy 2 prints a cell as `np.int64(0)`. Reads what follows the opening bracket. */
static void take_numpy_scalar(text_literal *literal, text_place place)
{
    text_source *source = literal->source;
    if (!text_is_digit(source_peek(source))) {
        pivot_lists_name(&literal->lists, place);
        pivot_lists_open(&literal->lists, '(', place);
        return;
    }
    read_word(literal, source_take(source), place);
    const char cell = pivot_cells_number(buffer_span(&literal->token), false);
    if (source_accept(source, ')'))
        pivot_lists_cell(&literal->lists, cell, place);
    else
        pivot_text_fail(source->report, place, CAUSE_DIGIT);
}

static void take_word(text_literal *literal, int first, text_place place)
{
    text_lists *lists = &literal->lists;
    read_word(literal, first, place);
    if (text_is_digit(first)) {
        pivot_lists_cell(lists, pivot_cells_number(buffer_span(&literal->token), true), place);
    } else if (token_begins(literal, "true") || token_begins(literal, "false")) {
        pivot_lists_cell(lists, 0, place); /* either could mean a wall */
    } else if (token_begins(literal, "...")) {
        if (place.column > 1 || !source_accept(literal->source, ' ')) /* or it is Python's prompt */
            pivot_lists_flaw(lists,
                             (text_flaw){place, "cells are left out here: print the whole board"});
    } else if (token_begins(literal, ".to") && source_accept(literal->source, '(')) {
        /* A conversion such as `.to_vec()` changes no cell. */
        if (!source_accept(literal->source, ')'))
            pivot_lists_open(lists, '(', place);
    } else if ((token_begins(literal, "np.int") || token_begins(literal, "np.uint") ||
                token_begins(literal, "np.float")) &&
               source_accept(literal->source, '(')) {
        take_numpy_scalar(literal, place);
    } else {
        if (source_peek(literal->source) == '(' &&
            pivot_code_rearranges(buffer_span(&literal->token)))
            pivot_lists_flaw(lists, (text_flaw){place, CAUSE_NOT_DATA});
        pivot_lists_name(lists, place);
        /* An apostrophe in prose opens no string, though one after a prefix like `b` does. */
        if (literal->token.length > 1)
            source_accept(literal->source, '\'');
    }
}

/* Reads a string up to its end or its next line break, be that real or escaped. True if it goes on.
 * A line break ends a string that cannot hold one, since its quote may have been a mere mark. */
static bool read_string_line(text_literal *literal, int quote, bool long_string)
{
    text_source *source = literal->source;
    buffer_restart(&literal->token, source->place);
    for (;;) {
        int c = source_take(source);
        if (c == SOURCE_END || c == quote)
            return false;
        if (c == '\n')
            return long_string;
        if (c == '\\') {
            c = source_take(source);
            if (c == 'n' || c == '\n')
                return true;
            c = c == 'r' || c == 't' ? ' ' : '\\';
        }
        if (!keep(literal, c))
            return false;
    }
}

/* A string that is one line: a cell, a row, joined rows, or other text. */
static void take_short_string(text_literal *literal, text_span span)
{
    text_lists *lists = &literal->lists;
    const char joint = pivot_cells_joint(span);
    text_row row;
    const text_flaw flaw = pivot_cells_row(span, &row);
    if (joint) {
        if (pivot_lists_begin_board(lists, span.place) &&
            pivot_draft_add_joined(lists->draft, span, joint, true))
            pivot_draft_finish(lists->draft, ENDED_BY_SYNTAX);
    } else if (!flaw.cause && row.cells > 1) {
        row.quoted = true;
        pivot_lists_row(lists, &row);
    } else if (span_length(span) == 1 && span_count(span, "hv") && lists_top(lists)->numbers == 2) {
        lists_top(lists)->code = true; /* a pose, as `pivot solve --json --path` prints it */
    } else if (span_length(span) == 1) {
        pivot_lists_cell(lists, flaw.cause || !row.cells ? 0 : *span.at, span.place);
    } else if (flaw.cause && pivot_cells_resemble_row(span)) {
        if (span_count(span, "/") > 2)
            text_fail_at_flaw(literal->source->report, flaw);
        pivot_lists_bad_row(lists, flaw);
    } else {
        pivot_lists_flaw(lists, flaw.cause ? flaw : (text_flaw){span.place, CAUSE_NOT_DATA});
    }
}

/* A string of several lines is a list of them, in which each must be a row. */
static void take_long_string(text_literal *literal, int quote, bool long_string)
{
    text_lists *lists = &literal->lists;
    pivot_lists_open(lists, '(', literal->token.place);
    text_flaw gap = {0};
    for (bool more = true; !literal->source->report->failed;) {
        const text_span span = buffer_span(&literal->token);
        text_row row;
        const text_flaw flaw = pivot_cells_row(span, &row);
        if (flaw.cause && pivot_cells_resemble_row(span)) {
            pivot_lists_bad_row(lists, flaw);
        } else if (flaw.cause) {
            pivot_lists_flaw(lists, flaw);
        } else if (row.cells) {
            pivot_lists_flaw(lists, gap);
            pivot_lists_row(lists, &row);
        } else if (lists_top(lists)->rows) {
            gap = (text_flaw){span.place, "there is an empty line between the rows of this string"};
        }
        if (!more) {
            pivot_lists_close(lists, ')', span.place);
            return;
        }
        more = read_string_line(literal, quote, long_string);
    }
}

static void take_string(text_literal *literal, int quote, text_place place)
{
    text_source *source = literal->source;
    text_list *list = lists_top(&literal->lists);
    if (list->quote == quote || source_peek(source) == '[') {
        list->quote = list->quote == quote ? 0 : quote; /* a list in quotes is still a list */
        return;
    }
    const bool doubled = source_accept(source, quote);
    if (doubled && !source_accept(source, quote)) {
        pivot_lists_cell(&literal->lists, 0, place);
        return;
    }
    const bool long_string = doubled || quote == '`';
    if (read_string_line(literal, quote, long_string))
        take_long_string(literal, quote, long_string);
    else
        take_short_string(literal, buffer_span(&literal->token));
    for (int i = 0; doubled && i < 2; i++)
        source_accept(source, quote);
}

static void take_closer(text_literal *literal, int closer, text_place place)
{
    text_source *source = literal->source;
    text_draft *draft = literal->lists.draft;
    if (lists_top(&literal->lists)->rows >= 2) {
        /* An operator would make another board of this one. Waiting for it could stall a pipe. */
        while (pivot_source_ready(source) && source_accept(source, ' ')) {
        }
        if (pivot_source_ready(source) && text_is_one_of(source_peek(source), "*+"))
            pivot_text_fail(draft->report, source->place, CAUSE_NOT_DATA);
    }
    pivot_lists_close(&literal->lists, closer, place);
}

static void take_mark(text_literal *literal, int c, text_place place)
{
    text_source *source = literal->source;
    text_lists *lists = &literal->lists;
    if (c == '#' || c == '%' || (c == '-' && source_accept(source, '-'))) {
        pivot_source_skip_line(source);
    } else if (c == '/' && pivot_source_skip_comment(source, place)) {
        return;
    } else if (c == '!' || (c == ':' && source_accept(source, ':'))) {
        pivot_lists_name(lists, place);
    } else {
        const bool key = c == ':' || c == '=';
        pivot_lists_flaw(lists, (text_flaw){place, c == '-' ? CAUSE_DIGIT : CAUSE_NOT_DATA});
        lists_top(lists)->after_key |= key;
    }
}

void pivot_literal_step(text_literal *literal)
{
    text_source *source = literal->source;
    text_lists *lists = &literal->lists;
    const text_place place = source->place;
    const int c = source_take(source);
    if (c == ',') {
        text_list *list = lists_top(lists);
        if (list->after_comma && list->cells.cells)
            pivot_lists_flaw(lists, (text_flaw){place, "a cell is empty: " CAUSE_DIGIT});
        pivot_lists_comma(lists);
        list->after_comma = true;
        return;
    }
    if (text_is_one_of(c, " \n\t|\\&@>"))
        return;
    lists_top(lists)->after_comma = false;
    if (text_is_digit(c) || text_is_letter(c) || c == '.')
        take_word(literal, c, place);
    else if (text_is_one_of(c, "[{("))
        pivot_lists_open(lists, c, place);
    else if (text_is_one_of(c, "]})"))
        take_closer(literal, c, place);
    else if (text_is_one_of(c, "\"'`"))
        take_string(literal, c, place);
    else if (c == ';')
        pivot_lists_semicolon(lists);
    else if (c != SOURCE_END)
        take_mark(literal, c, place);
    else
        pivot_text_fail(source->report, lists_top(lists)->place,
                        "the list ends before it closes: this '%c' has no closing bracket",
                        lists_top(lists)->opener);
}
