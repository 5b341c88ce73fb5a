#include "draft.h"

#include "board/layout.h"

#include <limits.h>

#define START_IS_WALL \
    "a start cell is a wall: the robot starts on the first two cells of the top row"

#define CAUSE_PICTURE                                                                              \
    CAUSE_ART ". S, G and o are read only as `pivot solve --show` draws them: S on the first two " \
              "cells, and G on the last cell"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

void pivot_draft_withdraw(text_draft *draft)
{
    if (draft->queued)
        pivot_board_free(draft->queue[--draft->queued]);
}

static bool fits_format(text_draft *draft, const text_row *row, bool listed)
{
    const pivot_format format = draft->format;
    const bool want_list = format == PIVOT_FORMAT_JSON || format == PIVOT_FORMAT_BRACES;
    if (format == PIVOT_FORMAT_AUTO ||
        (listed ? want_list : !want_list && row->art == (format == PIVOT_FORMAT_ART)))
        return true;
    return pivot_text_fail(draft->report, row->place, "this is %s, but the input format is %s",
                           listed     ? "a list in brackets"
                           : row->art ? "a row of . and #"
                                      : "a row of digits",
                           pivot_format_name(format));
}

static bool fits_size_line(text_draft *draft, const text_row *row)
{
    const text_size size = draft->size;
    if (!size.rows || row->cells == size.cols)
        return true;
    if (draft->rows == 0 && row->cells == size.as_row)
        return pivot_text_fail(draft->report, size.place,
                               START_IS_WALL " (if this line is a size, the rows are too short)");
    return pivot_text_fail(draft->report, row->place,
                           "the row on line %ld has %d cell%s where the header promises %d%s",
                           row->place.line, row->cells, plural(row->cells), size.cols,
                           row->cells == size.rows ? " (a header is ROWS COLS)" : "");
}

static bool fits_first_row(text_draft *draft, const text_row *row)
{
    const text_row *first = &draft->first;
    if (row->art != first->art)
        return pivot_text_fail(draft->report, row->place, "%s, as on line %ld",
                               first->art ? CAUSE_ART : CAUSE_DIGIT, first->place.line);
    if (row->cells != first->cells)
        return pivot_text_fail(
            draft->report, row->place, "the row on line %ld has %d cell%s where %s %d",
            row->place.line, row->cells, plural(row->cells),
            draft->rows == 1 ? "the first has" : "the others have", first->cells);
    if (row->indent != first->indent)
        return pivot_text_fail(draft->report, row->place,
                               "a cell is empty: this row and line %ld begin in different columns",
                               first->place.line);
    return true;
}

/* A picture with its start or goal anywhere else shows another puzzle. */
static bool add_route(text_draft *draft, const text_row *row)
{
    const text_row *first = &draft->first;
    const bool starts_right = first->route.starts + (first->cells == 2 && first->route.goals) == 2;
    if (row->route.marks &&
        (!starts_right || row->route.stray_start || (draft->rows && row->route.starts)))
        return pivot_text_fail(draft->report, row->place, CAUSE_PICTURE);
    if (row->route.goals && draft->rows + row->route.first_goal < draft->nearest_goal)
        draft->nearest_goal = draft->rows + row->route.first_goal;
    draft->ends_in_goal = row->route.ends_in_goal;
    return true;
}

bool pivot_draft_add(text_draft *draft, const text_row *row, bool listed)
{
    if (draft->filled.rows) {
        pivot_draft_withdraw(draft);
        return pivot_text_fail(draft->report, row->place,
                               "the header promises %d rows and more follow; if a new board "
                               "begins here, put a size line or an empty line before it",
                               draft->filled.rows);
    }
    if (row->cells > PIVOT_MAX_SIDE || draft->rows == PIVOT_MAX_SIDE)
        return pivot_text_fail(draft->report, row->place, "this is past the limit of %d %s",
                               PIVOT_MAX_SIDE,
                               row->cells > PIVOT_MAX_SIDE ? "cells per row" : "rows");
    if (!fits_format(draft, row, listed) || !fits_size_line(draft, row))
        return false;
    if (draft->rows == 0) {
        draft->first = *row;
        draft->listed = listed;
        draft->nearest_goal = INT_MAX;
        draft->labelled = 0;
    } else if (!fits_first_row(draft, row)) {
        return false;
    }
    if (!add_route(draft, row))
        return false;
    draft->labelled += row->labelled;
    memcpy(draft_row(draft, draft->rows++, row->cells), row->free,
           (row->cells + 63) / 64 * sizeof *row->free);
    return true;
}

bool pivot_draft_add_joined(text_draft *draft, text_span span, char joint, bool listed)
{
    bool decimal = joint == ';';
    text_span rest = span, part;
    while (pivot_cells_part(&rest, joint, &part)) {
        text_row row;
        const text_flaw flaw = pivot_cells_row(part, &row);
        if (flaw.cause)
            return text_fail_at_flaw(draft->report, flaw);
        if (row.cells == 0)
            continue;
        decimal = decimal && row.cells == 2 && (row.free[0] & 2) && span_find(part, ',');
        if (!pivot_draft_add(draft, &row, listed))
            return false;
    }
    if (decimal)
        return pivot_text_fail(draft->report, span.place,
                               "this could be one row with decimal commas, or rows of two cells: "
                               "write whole numbers, a row a line");
    return true;
}

/* Wide boards that add up to a square may be one board with an extra line in it. This does not
 * apply to art that ends in an empty line, because the art format is written that way. */
static bool stands_apart(text_draft *draft, draft_ending ending)
{
    const text_row *first = &draft->first;
    if (ending == ENDED_BY_SYNTAX || draft->size.rows || draft->format != PIVOT_FORMAT_AUTO) {
        draft->parts.rows = 0;
        return true;
    }
    if (draft->parts.rows == 0 || draft->parts.cols != first->cells) {
        draft->parts.rows = 0;
        draft->parts.cols = first->cells;
        draft->parts.first = first->place;
    }
    const bool alone = draft->parts.rows == 0;
    draft->parts.rows += draft->rows;
    if (!alone && draft->parts.rows == first->cells && !(first->art && ending == ENDED_BY_BLANK)) {
        pivot_draft_withdraw(draft);
        return pivot_text_fail(
            draft->report, first->place,
            "this can be read two ways: as a new board, or as the rest of a %dx%d board from "
            "line %ld. For one board, remove the lines between its rows. For several, give "
            "--input-format %s",
            first->cells, first->cells, draft->parts.first.line,
            draft->listed ? "json"
            : first->art  ? "art"
                          : "grid");
    }
    if (draft->parts.rows >= first->cells)
        draft->parts.rows = 0;
    return true;
}

/* A spreadsheet's empty margin is no part of the board, unless it is what a square lacks. */
static bool margin_is_clear(text_draft *draft)
{
    const text_row *first = &draft->first;
    if (draft->size.rows || draft->listed || draft->format != PIVOT_FORMAT_AUTO ||
        draft->rows != first->cells + 1 || !(first->indent || first->empty_after))
        return true;
    return pivot_text_fail(draft->report, first->place,
                           "this can be read two ways: as %dx%d, or as a square with an empty "
                           "column. Fill in the column, or give --input-format spaced",
                           draft->rows, first->cells);
}

/* `id: 00001` next to a square board is as likely a note as a row. */
static bool labels_are_clear(text_draft *draft)
{
    if (draft->size.rows || draft->format != PIVOT_FORMAT_AUTO || draft->labelled != 1 ||
        draft->rows != draft->first.cells + 1)
        return true;
    return pivot_text_fail(draft->report, draft->first.place,
                           "this can be read two ways: as %dx%d, or as a square next to a line "
                           "with a label. Remove the label, or that whole line",
                           draft->rows, draft->first.cells);
}

bool pivot_draft_finish(text_draft *draft, draft_ending ending)
{
    const int rows = draft->rows, cols = draft->first.cells;
    if (draft->report->failed)
        return false;
    if (draft->size.rows && rows != draft->size.rows)
        return pivot_text_fail(
            draft->report, draft->size.place, "the header promises %d rows and %d follow%s",
            draft->size.rows, rows,
            rows == 1                      ? "s"
            : rows == 0 && draft->finished ? " (if this line is not a size, remove it)"
                                           : "");
    if (rows == 0)
        return true;
    if (draft->first.route.marks && (!draft->ends_in_goal || draft->nearest_goal < rows + cols - 3))
        return pivot_text_fail(draft->report, draft->first.place, CAUSE_PICTURE);
    if (!margin_is_clear(draft) || !labels_are_clear(draft) || !stands_apart(draft, ending))
        return false;
    pivot_error error;
    pivot_board *board = pivot_board_new(rows, cols, &error);
    if (!board)
        return pivot_text_fail(draft->report, draft->first.place, "%s", error.message);
    if ((draft->free[0] & 3) != 3) {
        pivot_board_free(board);
        return pivot_text_fail(draft->report, draft->first.place, START_IS_WALL);
    }
    memcpy(board_row_to_write(board, 0), draft->free, sizeof *draft->free * rows * board->words);
    draft->queue[draft->queued++] = board;
    draft->finished++;
    draft->last.rows = rows;
    draft->last.cols = cols;
    draft->last.had_size = draft->size.rows;
    draft->last.literal = draft->listed && ending == ENDED_BY_SYNTAX;
    draft->rows = 0;
    draft->size = (text_size){0};
    return true;
}

bool pivot_draft_in_doubt(const text_draft *draft)
{
    return draft->filled.rows || draft->parts.rows || draft->last.literal;
}
