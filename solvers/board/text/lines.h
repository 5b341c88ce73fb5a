/* Boards set out a row a line: what each line outside brackets is, and where a board ends. */
#ifndef PIVOT_TEXT_LINES_H
#define PIVOT_TEXT_LINES_H

#include "draft.h"

typedef struct text_lines {
    text_draft *draft;
    int blanks; /* empty lines since the last row */
    int gap;    /* empty lines between rows, in a board that has them after each */
    int ruler;  /* columns numbered in a line above the board */

    /* A number before the first size line counts the boards, as in a contest's input. */
    long count;
    long lone_number; /* the last size line, if it was one number */
    text_place count_place;
} text_lines;

/* Takes a line, without its comments. */
void pivot_lines_text(text_lines *lines, text_span line);

/* Takes a line that was only a comment. */
void pivot_lines_comment(text_lines *lines);

/* Takes a row; `listed` if it was in brackets of its own. */
void pivot_lines_row(text_lines *lines, const text_row *row, bool listed);

/* Finishes the board if it has all the rows that its size line promises. */
void pivot_lines_settle(text_lines *lines);

void pivot_lines_end(text_lines *lines, text_place place);

#endif
