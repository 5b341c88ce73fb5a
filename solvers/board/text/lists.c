#include "lists.h"

#define UNEVEN "the brackets are uneven: one list holds both rows and lists of rows"

static void note(text_flaw *first, text_flaw flaw)
{
    if (!first->cause)
        *first = flaw;
}

/* Two rows make a board, and from then on a flaw is an error. */
static bool check(text_lists *lists, const text_list *list)
{
    return list->rows < 2 || !list->flaw.cause ||
           text_fail_at_flaw(lists->draft->report, list->flaw);
}

void pivot_lists_flaw(text_lists *lists, text_flaw flaw)
{
    note(&lists_top(lists)->flaw, flaw);
    check(lists, lists_top(lists));
}

void pivot_lists_name(text_lists *lists, text_place place)
{
    text_list *list = lists_top(lists);
    note(&list->name, (text_flaw){place, list->cells.cells ? CAUSE_DIGIT : CAUSE_NOT_DATA});
    list->after_name = true;
    list->names++;
}

void pivot_lists_comma(text_lists *lists)
{
    text_list *list = lists_top(lists);
    note(&list->flaw, list->dimension);
    note(&list->flaw, list->name);
    list->name.cause = list->dimension.cause = NULL;
    list->after_name = list->after_key = false;
    check(lists, list);
}

void pivot_lists_cell(text_lists *lists, char cell, text_place place)
{
    text_list *list = lists_top(lists);
    if (list->after_key)
        return;
    list->numbers++;
    list->since_semicolon++;
    if (!cell || !pivot_cells_add(&list->cells, cell, place))
        pivot_lists_flaw(lists, (text_flaw){place, list->cells.art ? CAUSE_ART : CAUSE_DIGIT});
    else if (list->cells.cells > PIVOT_MAX_SIDE)
        pivot_text_fail(lists->draft->report, place, "this is past the limit of %d cells per row",
                        PIVOT_MAX_SIDE);
}

/* `depth` is that of the list that holds the board. */
static bool begin_board(text_lists *lists, int depth, text_place place)
{
    text_draft *draft = lists->draft;
    for (; depth >= 0; depth--) {
        if (lists->stack[depth].rows >= 2)
            return pivot_text_fail(draft->report, place, UNEVEN);
        lists->stack[depth].boards = true;
    }
    draft->filled.rows = 0;
    return draft->rows == 0 || pivot_draft_finish(draft, ENDED_BY_TEXT);
}

bool pivot_lists_begin_board(text_lists *lists, text_place place)
{
    return begin_board(lists, lists->depth, place);
}

void pivot_lists_row(text_lists *lists, const text_row *row)
{
    text_list *list = lists_top(lists);
    if (list->code || list->after_key)
        return;
    list->name.cause = NULL;
    if (++list->rows == 1) {
        list->first_row = *row;
        return;
    }
    if (list->boards)
        note(&list->flaw, (text_flaw){list->first_row.place, UNEVEN});
    if (!check(lists, list))
        return;
    if (list->rows > 2 || (begin_board(lists, lists->depth - 1, list->place) &&
                           pivot_draft_add(lists->draft, &list->first_row, true)))
        pivot_draft_add(lists->draft, row, true);
}

void pivot_lists_bad_row(text_lists *lists, text_flaw flaw)
{
    text_list *list = lists_top(lists);
    if (list->after_key)
        return;
    list->name.cause = NULL;
    list->bad_rows++;
    pivot_lists_flaw(lists, flaw);
}

static void end_row_without_bracket(text_lists *lists)
{
    text_list *list = lists_top(lists);
    const text_row row = list->cells;
    list->cells = (text_row){0};
    list->numbers = 0;
    if (row.cells)
        pivot_lists_row(lists, &row);
}

/* It ends a statement in C, a row in MATLAB and a cell in OCaml. */
void pivot_lists_semicolon(text_lists *lists)
{
    text_list *list = lists_top(lists);
    pivot_lists_comma(lists);
    if (list->opener == '{' && list->rows < 2 && !list->numbers) {
        list->code = true;
        list->rows = 0;
    } else if (list->since_semicolon >= 2 || list->rows) {
        end_row_without_bracket(lists);
    }
    list->since_semicolon = 0;
    list->after_semicolon = true;
}

void pivot_lists_open(text_lists *lists, char opener, text_place place)
{
    if (lists->depth == LISTS_DEPTH) {
        pivot_text_fail(lists->draft->report, place,
                        "brackets are nested past the limit of %d levels", LISTS_DEPTH);
        return;
    }
    if (lists->depth == 0)
        lists->stack[0] = (text_list){0};
    text_list *parent = lists_top(lists);
    if (parent->cells.cells)
        pivot_lists_flaw(lists,
                         (text_flaw){place, "there is a list among the cells: " CAUSE_DIGIT});
    lists->stack[++lists->depth] =
        (text_list){.opener = opener, .place = place, .named = parent->after_name};
}

/* Tells the parent, now on top, about a list that holds no rows. */
static void pass_up_leaf(text_lists *lists, const text_list *list)
{
    text_list *parent = lists_top(lists);
    const text_flaw too_short = {list->place, "a row has at least 2 cells"};
    const text_flaw flaw = list->flaw.cause ? list->flaw : too_short;
    if (!list->flaw.cause && list->cells.cells >= 2) {
        if (list->opener != '[')
            parent->dimension.cause = NULL;
        pivot_lists_row(lists, &list->cells);
    } else if (list->numbers >= 2 || list->bad_rows) {
        pivot_lists_bad_row(lists, flaw);
    } else if (list->opener == '[') {
        note(&parent->dimension, flaw); /* as in `new int[5]{...}` */
        parent->bad_rows += list->numbers && !list->named && !parent->after_key && lists->depth;
    } else if (!parent->after_key) {
        pivot_lists_flaw(lists, flaw);
    }
}

/* Tells the parent, now on top, about a list that holds one row: a wrapper, or a mistake. */
static void pass_up_single(text_lists *lists, const text_list *list)
{
    text_report *report = lists->draft->report;
    if (list->flaw.cause && (list->bad_rows || list->opener == '['))
        text_fail_at_flaw(report, list->flaw);
    else if (list->flaw.cause)
        pivot_lists_bad_row(lists, list->flaw);
    else if (list->opener == '[')
        pivot_text_fail(report, list->place, "1x%d is too small: a board has at least 2 rows",
                        list->first_row.cells);
    else
        pivot_lists_row(lists, &list->first_row);
}

void pivot_lists_close(text_lists *lists, char closer, text_place place)
{
    text_list *list = lists_top(lists);
    text_report *report = lists->draft->report;
    if (closer != (list->opener == '(' ? ')' : list->opener + 2)) {
        pivot_text_fail(report, place, "'%c' does not close the '%c' at line %ld, column %ld",
                        closer, list->opener, list->place.line, list->place.column);
        return;
    }
    pivot_lists_comma(lists);
    if (list->rows && list->cells.cells) {
        if (list->after_semicolon)
            end_row_without_bracket(lists);
        else
            pivot_lists_flaw(lists,
                             (text_flaw){list->cells.place, "this cell is not inside a row"});
    }
    lists->depth--;
    if (list->rows >= 2) {
        pivot_draft_finish(lists->draft, ENDED_BY_SYNTAX);
    } else if (list->boards || list->code) {
        if (list->rows && list->opener == '[')
            pivot_text_fail(report, list->first_row.place, UNEVEN);
        else if (list->bad_rows && list->flaw.cause && list->opener == '[')
            text_fail_at_flaw(report, list->flaw); /* or later answers would move up a line */
    } else if (list->rows) {
        pass_up_single(lists, list);
    } else if (list->bad_rows >= 2 && list->flaw.cause) {
        text_fail_at_flaw(report, list->flaw);
    } else {
        pass_up_leaf(lists, list);
    }
    lists_top(lists)->after_name = true;
}
