/* Finds code that changes a board after its literal, so that the cells as written are not the
 * board.
 *
 * No language is parsed. The board is followed under its names: the variable that it is assigned
 * to, a copy of that, or the variable of a loop over it. Code may read it, pass it on and convert
 * it. Any other use may change it, and is an error.
 *
 * It cannot know that `other = f(board)` makes a second board, or that `f()` changes the first. */
#ifndef PIVOT_TEXT_CODE_H
#define PIVOT_TEXT_CODE_H

#include "declared.h"
#include "source.h"

enum { CODE_NAMES = 16, CODE_NAME_SIZE = 48 };

typedef struct text_code {
    text_source *source; /* the code is its `recent` text, with one character for each board */
    text_draft *draft;
    char names[CODE_NAMES][CODE_NAME_SIZE]; /* the newest ones */
    size_t name_count;
    text_declared declared;
    int new_rows;     /* that the recent text gave by themselves, and not in a literal */
    bool after_board; /* the line before ended in a board */

    /* The place of recent[known_at], from which later places are counted. */
    size_t known_at;
    text_place known_place;

    /* The names of the last literal that may be a list of positions, and of the last wider one. */
    char narrow_name[CODE_NAME_SIZE], wide_name[CODE_NAME_SIZE];
    text_place narrow_place;
} text_code;

/* Takes the board that was just finished, whose literal began at recent[from]. */
void pivot_code_board(text_code *code, size_t from);

/* Takes the board that was just finished, whose rows stood on lines of their own. */
void pivot_code_rows_ended(text_code *code);

/* Checks the recent text, and empties it. If the reading has just failed and this code is the
 * cause, the error is replaced. */
void pivot_code_check(text_code *code);

/* Whether a function of this name is known to rearrange what it is given. */
bool pivot_code_rearranges(text_span name);

#endif
