/* What a stretch of text is, judged by itself: a row of cells, several rows, or something else. */
#ifndef PIVOT_TEXT_CELLS_H
#define PIVOT_TEXT_CELLS_H

#include "report.h"

#include <pivot/board.h>

#include <string.h>

#define CAUSE_DIGIT "a cell is 0 or 1"
#define CAUSE_ART "a cell is . or #"

/* Free cells in a picture of a route, as pivot_board_draw makes it. */
#define ROUTE_MARKS "SGo"

/* Characters of one line, from `place` on. */
typedef struct text_span {
    const char *at, *end;
    text_place place;
} text_span;

typedef struct text_row {
    text_place place;
    int cells;        /* may pass the limit, though only that many are kept */
    int indent;       /* empty spreadsheet cells before the first */
    bool empty_after; /* a comma or the like follows the last cell */
    bool art;
    bool spaced;   /* there are separators between the cells */
    bool quoted;   /* it is a string in a list */
    bool labelled; /* it follows `name:` or `name =` */
    struct {
        int marks;
        int starts;            /* S marks in the first two columns */
        int goals, first_goal; /* G marks, and the column of the first */
        bool ends_in_goal, stray_start;
    } route;
    uint64_t free[PIVOT_MAX_SIDE / 64];
} text_row;

/* Adds a cell written as one of `01.#`. False if the row is written in the other pair. */
bool pivot_cells_add(text_row *row, char cell, text_place place);

/* '0' or '1' for a number of that value (`1`, `1.0`, `1.00e+00`; with `typed`, `1u8`), else 0. */
char pivot_cells_number(text_span span, bool typed);

/* Moves the next field, without separators and quotes, from `rest` to `field`. */
bool pivot_cells_field(text_span *rest, text_span *field);

/* Reads the span as one row, which has no cells if the span is blank. Returns its flaw, if any. */
text_flaw pivot_cells_row(text_span span, text_row *row);

/* If the span is several rows joined together, the character between them; else 0. */
char pivot_cells_joint(text_span span);

/* Moves the text before the next `joint` from `rest` to `part`. */
bool pivot_cells_part(text_span *rest, char joint, text_span *part);

/* Whether text that is not a row looks like one, wherever it stands. See also neighbour.h. */
bool pivot_cells_resemble_row(text_span span);

static inline bool text_is_one_of(int c, const char *set)
{
    for (; *set; set++)
        if (c == *set)
            return true;
    return false;
}

static inline bool text_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

/* 0x7f stands for any character beyond ASCII. */
static inline bool text_is_letter(int c)
{
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == 0x7f;
}

static inline bool text_is_word(int c)
{
    return text_is_letter(c) || text_is_digit(c);
}

static inline bool text_is_separator(int c)
{
    return text_is_one_of(c, " ,\t;|\"'`");
}

static inline long span_length(text_span span)
{
    return span.end - span.at;
}

static inline text_span span_from(text_span span, const char *at)
{
    return (text_span){at, span.end, text_shifted(span.place, at - span.at)};
}

static inline const char *span_find(text_span span, char c)
{
    return memchr(span.at, c, span_length(span));
}

static inline long span_count(text_span span, const char *set)
{
    long count = 0;
    for (const char *at = span.at; at < span.end; at++)
        count += text_is_one_of(*at, set);
    return count;
}

#endif
