#include "lines.h"

enum { HUGE_NUMBER = 100000000 };

static bool finish(text_lines *lines, draft_ending ending)
{
    text_draft *draft = lines->draft;
    const int rows = draft->rows, cols = draft->first.cells;
    if (lines->gap && !draft->size.rows && rows > cols && rows % cols == 0)
        return pivot_text_fail(draft->report, draft->first.place,
                               "with an empty line after every row, this could be one board or "
                               "%d square ones: put a size line before each board",
                               rows / cols);
    lines->gap = 0;
    if (rows)
        lines->ruler = 0;
    return pivot_draft_finish(draft, ending);
}

void pivot_lines_settle(text_lines *lines)
{
    text_draft *draft = lines->draft;
    const text_size size = draft->size;
    if (size.rows && draft->rows == size.rows && finish(lines, ENDED_BY_SYNTAX))
        draft->filled = size;
}

void pivot_lines_row(text_lines *lines, const text_row *row, bool listed)
{
    if (lines->draft->rows == 1 || lines->blanks < lines->gap)
        lines->gap = lines->blanks;
    lines->blanks = 0;
    if (pivot_draft_add(lines->draft, row, listed))
        pivot_lines_settle(lines);
}

/* One row is no board, so empty lines after the first show how far apart the rows are. */
static void take_blank(text_lines *lines)
{
    text_draft *draft = lines->draft;
    draft->filled.rows = 0;
    if (draft->rows && !draft->size.rows && ++lines->blanks > lines->gap && draft->rows > 1)
        finish(lines, ENDED_BY_BLANK);
}

void pivot_lines_comment(text_lines *lines)
{
    text_draft *draft = lines->draft;
    draft->filled.rows = 0;
    if (!draft->size.rows && draft->rows > 1)
        finish(lines, ENDED_BY_TEXT);
}

static void take_title(text_lines *lines)
{
    lines->draft->filled.rows = 0;
    if (lines->draft->rows)
        finish(lines, ENDED_BY_TEXT);
}

/* A whole number with no leading zero, or -1. */
static long whole_number(text_span field)
{
    long value = 0;
    if (field.at == field.end || (*field.at == '0' && span_length(field) > 1))
        return -1;
    for (const char *at = field.at; at < field.end; at++) {
        if (!text_is_digit(*at))
            return -1;
        if (value < HUGE_NUMBER)
            value = 10 * value + (*at - '0');
    }
    return value;
}

/* Reads `N`, `ROWS COLS` or `ROWSxCOLS`, and returns how many numbers that was, or 0. */
static int read_size(text_span line, long sides[2])
{
    int count = 0;
    for (text_span field, part; pivot_cells_field(&line, &field);) {
        while (pivot_cells_part(&field, 'x', &part)) {
            if (part.at == part.end && count == 1)
                continue;
            if (count == 2 || (sides[count++] = whole_number(part)) < 0)
                return 0;
        }
    }
    if (count == 1)
        sides[1] = sides[0];
    return count;
}

/* `10` or `101` is both a size and a row. As a first row it would put a wall on the start, so it
 * is a row only inside a board. `cells` is its length as a row, or 0 if it is none. */
static bool is_size(const text_draft *draft, text_span line, const long sides[2], int count,
                    int cells)
{
    if (sides[0] == 0 || (count == 2 && (sides[0] < 2 || sides[1] < 2) && draft->rows))
        return false;
    if (draft->rows)
        return !cells && !(count == 1 && span_length(line) == draft->first.cells &&
                           span_count(line, "01") > 0);
    if (!cells)
        return true;
    return count == 1 && sides[0] <= PIVOT_MAX_SIDE && cells != draft->size.cols;
}

static void take_size(text_lines *lines, text_span line, const long sides[2], int count, int cells)
{
    text_draft *draft = lines->draft;
    const bool opening = !draft->finished && !draft->rows && !lines->count;
    draft->filled.rows = 0;
    if (opening && lines->lone_number) {
        lines->count = lines->lone_number;
        lines->count_place = draft->size.place;
        draft->size = (text_size){0};
    }
    if (!finish(lines, ENDED_BY_SYNTAX))
        return;
    lines->lone_number = count == 1 ? sides[0] : 0;
    const bool may_be_count = opening && !lines->count && sides[0] == 1 && count == 1;
    if (sides[0] > PIVOT_MAX_SIDE || sides[1] > PIVOT_MAX_SIDE)
        pivot_text_fail(draft->report, line.place, "the size %.*s is past the limit of %d a side",
                        span_length(line) < 40 ? (int)span_length(line) : 40, line.at,
                        PIVOT_MAX_SIDE);
    else if ((sides[0] < PIVOT_MIN_SIDE || sides[1] < PIVOT_MIN_SIDE) && !may_be_count)
        pivot_text_fail(draft->report, line.place,
                        "%ldx%ld is too small: a board has at least %d rows and %d columns",
                        sides[0], sides[1], PIVOT_MIN_SIDE, PIVOT_MIN_SIDE);
    else
        draft->size = (text_size){sides[0], sides[1], cells, line.place};
}

/* The columns in a line that numbers them from 0 or 1, as a data frame's header does; else 0. */
static int read_ruler(text_span line)
{
    long first = 0;
    int count = 0;
    for (text_span field; pivot_cells_field(&line, &field); count++) {
        const long value = whole_number(field);
        if (count == 0)
            first = value;
        if (first < 0 || first > 1 || value != first + count)
            return 0;
    }
    return count >= 4 ? count : 0; /* `0 1 2` is more likely a row with a slip */
}

/* Under numbered columns, a row with one field too many begins with its own number. */
static text_span without_row_number(const text_lines *lines, text_span line)
{
    text_span rest = line, field, number;
    if (!pivot_cells_field(&rest, &number))
        return line;
    const text_span after = rest;
    int fields = 0;
    while (pivot_cells_field(&rest, &field))
        fields++;
    const long lead = whole_number(number) - lines->draft->rows;
    return fields == lines->ruler && (lead == 0 || lead == 1) ? after : line;
}

/* Drops the marks of quotation, lists and string concatenation. */
static text_span trimmed(text_span line)
{
    const char *at = line.at;
    while (at < line.end &&
           (*at == ' ' || *at == '>' || (*at == '-' && at + 1 < line.end && at[1] == ' ')))
        at++;
    line = span_from(line, at);
    while (line.at < line.end && text_is_one_of(line.end[-1], " +\\"))
        line.end--;
    return line;
}

/* The text after `name =` or `name:`, or all of it. */
static text_span without_label(text_span line)
{
    bool letters = false;
    const char *after = line.at;
    for (const char *at = line.at; at < line.end; at++) {
        letters |= text_is_letter(*at);
        if (letters && (*at == '=' || *at == ':'))
            after = at + 1;
    }
    return *line.at == '#' || *line.at == '0' ? line : span_from(line, after);
}

static void take_joined(text_lines *lines, text_span line, char joint)
{
    text_draft *draft = lines->draft;
    draft->filled.rows = 0;
    if (draft->size.rows) {
        if (pivot_draft_add_joined(draft, line, joint, false))
            pivot_lines_settle(lines);
    } else if (finish(lines, ENDED_BY_TEXT) && pivot_draft_add_joined(draft, line, joint, false)) {
        finish(lines, ENDED_BY_TEXT);
    }
}

static void take_cells(text_lines *lines, text_span whole)
{
    const text_span line = without_label(whole);
    const bool labelled = line.at != whole.at;
    text_row row;
    const text_flaw flaw = pivot_cells_row(line, &row);
    long sides[2];
    const int count = read_size(line, sides), cells = flaw.cause ? 0 : row.cells;
    const char joint = pivot_cells_joint(line);
    const bool numbering = span_length(line) == 2 && memcmp(line.at, "1.", 2) == 0;

    if (labelled && (cells == 1 || (count && sides[0] > 1 && !lines->draft->rows))) {
        take_title(lines); /* as `n = 10` */
        return;
    }
    if (count && !labelled && is_size(lines->draft, line, sides, count, cells))
        take_size(lines, line, sides, count, cells);
    else if (joint)
        take_joined(lines, line, joint);
    else if (cells > 1 || (cells && *line.at != '#' && !numbering))
        pivot_lines_row(lines, &row, false);
    else if (flaw.cause && pivot_cells_resemble_row(line) &&
             (!labelled || span_count(line, "01.#") > 4))
        text_fail_at_flaw(lines->draft->report, flaw);
    else if (*whole.at == '#')
        pivot_lines_comment(lines);
    else
        take_title(lines);
}

void pivot_lines_text(text_lines *lines, text_span line)
{
    const long plus_signs = span_count(line, "+");
    line = trimmed(line);
    const long length = span_length(line);
    if (span_count(line, " \t,;\"'") == length) {
        take_blank(lines);
        return;
    }
    if (span_count(line, " |+-:=") == length && (plus_signs || span_find(line, '|')))
        return; /* a rule between the rows of a table */
    const int ruler = lines->draft->rows ? 0 : read_ruler(line);
    if (ruler)
        lines->ruler = ruler;
    else
        take_cells(lines, lines->ruler ? without_row_number(lines, line) : line);
}

void pivot_lines_end(text_lines *lines, text_place place)
{
    text_draft *draft = lines->draft;
    if (!finish(lines, ENDED_BY_TEXT))
        return;
    if (!draft->finished)
        pivot_text_fail(draft->report, place,
                        "no board in the input: expected rows of 0 and 1, or of . and #");
    else if (lines->count && lines->count != draft->finished)
        pivot_text_fail(draft->report, lines->count_place,
                        "this is no size, since a size follows it, nor the number of boards, "
                        "which is %ld",
                        draft->finished);
}
