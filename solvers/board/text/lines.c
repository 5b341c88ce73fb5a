#include "lines.h"

#include "headings.h"
#include "neighbour.h"

static void settle_number(text_lines *lines, const text_row *row);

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
        lines->columns = 0;
    return pivot_draft_finish(draft, ending);
}

void pivot_lines_settle(text_lines *lines)
{
    text_draft *draft = lines->draft;
    const text_size size = draft->size;
    if (size.rows && draft->rows == size.rows && finish(lines, ENDED_BY_SYNTAX))
        draft->filled = size;
}

/* Checks a line that is about to be skipped against the board above it, and keeps it for the board
 * below it. */
static void check_neighbour(text_lines *lines)
{
    text_draft *draft = lines->draft;
    if (draft->rows)
        pivot_neighbour_check(lines->whole, &draft->first, draft->report);
    buffer_restart(&lines->above, lines->whole.place);
    lines->above_ends = lines->whole.place.line;
    for (const char *at = lines->whole.at; at < lines->whole.end; at++)
        buffer_add(&lines->above, *at, draft->report);
}

static void check_line_above(text_lines *lines)
{
    text_draft *draft = lines->draft;
    if (draft->rows && !draft->size.rows &&
        lines->above_ends + 1 + lines->gap >= draft->first.place.line)
        pivot_neighbour_check(buffer_span(&lines->above), &draft->first, draft->report);
}

void pivot_lines_row(text_lines *lines, const text_row *row, bool listed)
{
    if (lines->draft->rows == 1 || lines->blanks < lines->gap)
        lines->gap = lines->blanks;
    lines->blanks = 0;
    settle_number(lines, row);
    if (!pivot_draft_add(lines->draft, row, listed))
        return;
    lines->new_rows++;
    if (lines->draft->rows <= 2) /* the second row shows how far apart the rows are */
        check_line_above(lines);
    pivot_lines_settle(lines);
}

/* One row cannot be a board, so empty lines after the first show how far apart the rows are. */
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
    check_neighbour(lines);
    lines->draft->filled.rows = 0;
    if (lines->draft->rows)
        finish(lines, ENDED_BY_TEXT);
}

/* `10` or `101` is both a size and a row. As a first row it would put a wall on the start, so it
 * is a row only inside a board. `cells` is its length as a row, or 0 if it is none. */
static bool is_size(const text_draft *draft, text_span line, const long sides[2], int count,
                    int cells)
{
    if (sides[0] == 0 || (count == 2 && (sides[0] < 2 || sides[1] < 2) && draft->rows))
        return false;
    if (draft->rows && draft->first.art && count == 1 && span_length(line) != draft->first.cells)
        return true;
    if (draft->rows)
        return !cells && !(count == 1 && span_length(line) == draft->first.cells &&
                           span_count(line, "01") > 0);
    if (!cells)
        return true;
    return count == 1 && sides[0] <= PIVOT_MAX_SIDE && cells != draft->size.cols;
}

static void set_size(text_lines *lines, text_size size)
{
    if (size.rows < PIVOT_MIN_SIDE || size.cols < PIVOT_MIN_SIDE)
        pivot_text_fail(lines->draft->report, size.place,
                        "%dx%d is too small: a board has at least %d rows and %d columns",
                        size.rows, size.cols, PIVOT_MIN_SIDE, PIVOT_MIN_SIDE);
    else if (size.rows > PIVOT_MAX_SIDE || size.cols > PIVOT_MAX_SIDE)
        pivot_text_fail(lines->draft->report, size.place,
                        "this size is past the limit of %d cells per side", PIVOT_MAX_SIDE);
    else
        lines->draft->size = size;
}

/* Decides what a number that was held back is. `row` is the row after it, or NULL if none is. */
static void settle_number(text_lines *lines, const text_row *row)
{
    text_draft *draft = lines->draft;
    const text_size number = lines->number;
    lines->number.rows = 0;
    if (row && row->route.marks && draft->rows == 0 && lines->lone_number)
        draft->size = (text_size){0}; /* `pivot solve --show` prints the answer above a picture */
    else if (number.rows && (!lines->number_may_be_answer ||
                             (row && (draft->last.had_size || row->cells == number.cols))))
        set_size(lines, number);
}

static void take_size(text_lines *lines, text_span line, const long sides[2], int count, int cells)
{
    text_draft *draft = lines->draft;
    const bool opening = !draft->finished && !draft->rows && !lines->count;
    const text_size size = {sides[0], sides[1], cells, line.place};
    draft->filled.rows = 0;
    settle_number(lines, NULL);
    if (opening && lines->lone_number) {
        lines->count = lines->lone_number;
        lines->count_place = draft->size.place;
        draft->size = (text_size){0};
    }
    if (!finish(lines, ENDED_BY_SYNTAX))
        return;
    lines->lone_number = count == 1 ? sides[0] : 0;
    lines->answered = draft->finished;
    if (opening && !lines->count && lines->lone_number == 1) {
        draft->size = size; /* it may be the number of boards */
    } else if (lines->lone_number == 1 || lines->lone_number > PIVOT_MAX_SIDE) {
        lines->number = size; /* it may be the answer above a picture */
        lines->number_may_be_answer = false;
    } else {
        set_size(lines, size);
    }
}

/* The answer that a line gives for the board before it, or 0 if it gives none. Such a line has one
 * number, which that board could have as its answer, and it cannot be a row. */
static long answer_in(const text_lines *lines, text_span line)
{
    const text_draft *draft = lines->draft;
    const text_row *row = &draft->first;
    const long rows = draft->rows ? draft->rows : draft->last.rows, cols = row->cells;
    if (rows < 2 || draft->size.rows || (!draft->rows && lines->answered == draft->finished))
        return 0;
    text_span digits = line;
    while (digits.at < digits.end && !text_is_digit(*digits.at))
        digits.at++;
    while (digits.at < digits.end && !text_is_digit(digits.end[-1]))
        digits.end--;
    const long number = pivot_headings_number(digits);
    const bool no_route = number == 1 && digits.at > line.at && digits.at[-1] == '-';
    if (!no_route && (number < rows + cols - 3 || number > 2 * rows * cols))
        return 0;
    /* `11` under rows of packed digits may be a row that was cut short, unless they are a square.
     */
    const bool like_rows = !row->art && !row->spaced && !draft->listed;
    if (like_rows && (span_length(line) == cols ||
                      (draft->rows && rows != cols && span_count(line, "01") == span_length(line))))
        return 0;
    if (draft->rows && row->spaced && !row->art && !draft->listed && span_length(line) == cols &&
        span_count(line, "01") == cols)
        return pivot_text_fail(draft->report, line.place,
                               "this can be read two ways: as a row, or as the board's answer. "
                               "Write it like the other rows, or remove it");
    if (span_count(line, ".#") > 1 || pivot_neighbour_may_be_row(lines->whole, row))
        return 0;
    return no_route ? -1 : number;
}

static void take_answer(text_lines *lines, text_span line, long answer)
{
    text_draft *draft = lines->draft;
    draft->filled.rows = 0;
    if (!finish(lines, draft->first.art ? ENDED_BY_SYNTAX : ENDED_BY_TEXT))
        return;
    lines->answered = draft->finished;
    long sides[2];
    if (pivot_headings_size(line, sides) == 1) {
        lines->number = (text_size){answer, answer, 0, line.place}; /* or the next board's size */
        lines->lone_number = answer;
        lines->number_may_be_answer = true;
    }
}

/* Under column headings, the rows are numbered if the first has one field too many. */
static text_span without_row_number(text_lines *lines, text_span line)
{
    text_span cells = line;
    int fields;
    const long number = pivot_headings_row_number(&cells, &fields);
    if (lines->draft->rows == 0)
        lines->first_number = fields == lines->columns && number <= 1 ? number : -1;
    return lines->first_number >= 0 && number == lines->first_number + lines->draft->rows ? cells
                                                                                          : line;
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

/* The text after `name =` or `name:`, or all of it if it begins like a row. */
static text_span without_label(text_span line)
{
    if (!span_find(line, '=') && !span_find(line, ':'))
        return line;
    bool letters = false;
    const char *after = line.at;
    for (const char *at = line.at; at < line.end; at++) {
        letters |= text_is_letter(*at);
        if (letters && (*at == '=' || *at == ':'))
            after = at + 1;
    }
    text_span rest = line, first = line;
    pivot_cells_field(&rest, &first);
    const bool cells = span_length(first) > 1 && (span_count(first, "01") == span_length(first) ||
                                                  span_count(first, ".#") == span_length(first));
    return *line.at == '#' || *line.at == '0' || cells ? line : span_from(line, after);
}

static void take_joined(text_lines *lines, text_span line, char joint)
{
    text_draft *draft = lines->draft;
    draft->filled.rows = 0;
    settle_number(lines, NULL);
    if (draft->size.rows) {
        if (pivot_draft_add_joined(draft, line, joint, false))
            pivot_lines_settle(lines);
    } else if (finish(lines, ENDED_BY_TEXT) && pivot_draft_add_joined(draft, line, joint, false)) {
        check_line_above(lines);
        finish(lines, ENDED_BY_TEXT);
    }
}

static void refuse_row(text_lines *lines, text_span line, text_flaw flaw)
{
    long letters = 0;
    for (const char *at = line.at; at < line.end; at++)
        letters += text_is_letter(*at);
    pivot_text_fail(lines->draft->report, flaw.place, "%s%s", flaw.cause,
                    letters > 1 ? ", and this line looks like a row: leave only cells on it" : "");
}

static void take_cells(text_lines *lines, text_span whole)
{
    text_draft *draft = lines->draft;
    const text_span line = without_label(whole);
    const bool labelled = line.at != whole.at;
    text_row row;
    const text_flaw flaw = pivot_cells_row(line, &row);
    long sides[2];
    const int count = pivot_headings_size(line, sides), cells = flaw.cause ? 0 : row.cells;
    const char joint = pivot_cells_joint(line);
    const bool numbering = span_length(line) == 2 && memcmp(line.at, "1.", 2) == 0;
    const bool no_route = span_length(line) == 2 && memcmp(line.at, "-1", 2) == 0;
    const long answer = answer_in(lines, whole);

    if (answer) {
        take_answer(lines, whole, answer);
    } else if ((no_route && !draft->rows) ||
               (labelled && (cells == 1 || (count && sides[0] > 1 && !draft->rows)))) {
        /* The value in `n = 100` is no row, even above rows of three cells. */
        while (labelled && count && sides[0] <= PIVOT_MAX_SIDE &&
               lines->whole.end > lines->whole.at && !text_is_one_of(lines->whole.end[-1], "=:"))
            lines->whole.end--;
        take_title(lines);
    } else if (count && !labelled && is_size(draft, line, sides, count, cells)) {
        take_size(lines, line, sides, count, cells);
    } else if (joint) {
        take_joined(lines, line, joint);
    } else if (cells > 1 || (cells && *line.at != '#' && !numbering)) {
        row.labelled = labelled;
        pivot_lines_row(lines, &row, false);
    } else if (flaw.cause && pivot_cells_resemble_row(line) &&
               (!labelled || span_count(line, "01.#") > 4)) {
        refuse_row(lines, line, flaw);
    } else if (*whole.at == '#') {
        check_neighbour(lines);
        pivot_lines_comment(lines);
    } else {
        take_title(lines);
    }
}

void pivot_lines_text(text_lines *lines, text_span line, text_span whole)
{
    lines->whole = whole;
    const long plus_signs = span_count(line, "+");
    if (plus_signs > 2 && plus_signs + span_count(line, " ") == span_length(line)) {
        take_title(lines); /* which may be a row of walls */
        return;
    }
    line = trimmed(line);
    const long length = span_length(line);
    if (span_count(line, " \t,;\"'") == length) {
        take_blank(lines);
        return;
    }
    /* A rule does not part a table's head from its rows, even with an empty line after each line.
     */
    const bool is_rule = span_count(line, " |+-:=") == length;
    const bool is_in_table = is_rule && (plus_signs || span_find(line, '|'));
    if (is_rule && !lines->draft->rows && lines->above.length &&
        whole.place.line <= lines->above_ends + 1 + is_in_table) {
        lines->above_ends = whole.place.line;
        return;
    }
    if (is_in_table)
        return;
    const int columns = lines->draft->rows ? 0 : pivot_headings_columns(line);
    if (columns) {
        lines->columns = columns;
        lines->draft->filled.rows = 0;
    } else {
        take_cells(lines, lines->columns ? without_row_number(lines, line) : line);
    }
}

void pivot_lines_end(text_lines *lines, text_place place)
{
    text_draft *draft = lines->draft;
    settle_number(lines, NULL);
    if (!finish(lines, ENDED_BY_TEXT))
        return;
    if (!draft->finished)
        pivot_text_fail(draft->report, place,
                        "no board in the input: expected rows of 0 and 1, or of . and #");
    else if (lines->count && lines->count != draft->finished)
        pivot_text_fail(draft->report, lines->count_place,
                        "a size line follows this number, so it must be the number of boards, "
                        "but the input has %ld",
                        draft->finished);
}
