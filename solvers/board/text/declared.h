/* What the code around the cells says about the board's shape: a declared size, and the variables
 * that hold single rows. Where that is not the shape of what was read, the input is refused.
 *
 * Rows in variables, one a line, are read in order, unless code or a YAML alias uses them. A
 * declared size that fits only one side is an error, since the language would add cells. One
 * that fits neither, as in `int b[100][100]`, is skipped. */
#ifndef BOARD_TEXT_DECLARED_H
#define BOARD_TEXT_DECLARED_H

#include "draft.h"

enum { DECLARED_NAMES = 16, DECLARED_NAME_SIZE = 48 };

typedef struct text_shape {
    int rows, cols; /* 0 for a side that is not given */
} text_shape;

/* The newest names of one kind. */
typedef struct text_names {
    struct text_name {
        char text[DECLARED_NAME_SIZE];
        int value;        /* of a constant */
        text_shape shape; /* of an array */
    } names[DECLARED_NAMES];
    size_t count;
} text_names;

typedef struct text_declared {
    text_shape statement; /* the size in the statement that is being read */
    text_shape filled;    /* that of the array in which the rows so far were stored */
    text_names constants, arrays;
    text_names rows;   /* variables that hold one row */
    text_names listed; /* variables that stand in a list, as in `[a, b, a]` */
} text_declared;

/* Here, `text` is code with a zero byte before and after it. */

/* Takes note of `#define N 5` and `const int N = 5`. The other functions need the text with its
 * comments blanked out. */
void pivot_declared_find_constants(text_declared *declared, const char *text);

/* Takes note of the last size that it declares. With `ends_line`, that size holds only if the
 * statement goes on. */
void pivot_declared_scan(text_declared *declared, const char *text, bool ends_line);

/* Fails if the size fits just one side of the board that was finished last: the language would add
 * the missing cells. A size that fits neither is that of an array with room for any board. */
void pivot_declared_check_size(text_shape size, text_draft *draft);

/* The first place where a row's variable is used, where a variable that was used gets a row, or
 * where a row is stored out of turn; or NULL. `rows_before` and `rows_here` count the rows of the
 * board before this text, and in it. */
const char *pivot_declared_find_row_use(text_declared *declared, const char *text, int rows_before,
                                        int rows_here);

#endif
