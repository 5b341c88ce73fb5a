/* Boards set out a row a line: what each line outside brackets is, and where a board ends.
 *
 * A first line such as 10 or 101 is a size, because as a row it would put a wall on the start. A
 * number after a board is its answer if it is -1, or from rows + columns - 3 to twice the cells.
 * It is a size line instead if the rows after it have that many cells, or if rows follow and the
 * board before had a size line. Art in which every block ends with an empty line is always
 * several boards, since that is how it is written. */
#ifndef PIVOT_TEXT_LINES_H
#define PIVOT_TEXT_LINES_H

#include "buffer.h"
#include "draft.h"

typedef struct text_lines {
    text_draft *draft;
    int new_rows;     /* since the reader last took this count */
    int blanks;       /* empty lines since the last row */
    int gap;          /* empty lines between rows, in a board that has them after each */
    int columns;      /* that have headings in a line above the board */
    int first_number; /* of the rows under those headings: 0 or 1, or -1 if they have none */

    text_span whole;   /* the line being taken, with its comments and brackets */
    text_buffer above; /* the last line that was skipped, likewise */
    long above_ends;   /* its number, or that of the last rule of a table right below it */

    /* A number that is held back until the next line shows whether it is a size or an answer. */
    text_size number;
    bool number_may_be_answer; /* of the board before it */

    long answered; /* the boards so far that no answer can follow any more */

    /* A number before the first size line counts the boards, as in a contest's input. */
    long count;
    long lone_number; /* the last size line, if it was one number */
    text_place count_place;
} text_lines;

/* Takes a line, without its comments and what it has in brackets. `whole` has those too. */
void pivot_lines_text(text_lines *lines, text_span line, text_span whole);

/* Takes a line that was only a comment. */
void pivot_lines_comment(text_lines *lines);

/* Takes a row; `listed` if it was in brackets of its own. */
void pivot_lines_row(text_lines *lines, const text_row *row, bool listed);

/* Finishes the board if it has all the rows that its size line promises. */
void pivot_lines_settle(text_lines *lines);

void pivot_lines_end(text_lines *lines, text_place place);

#endif
