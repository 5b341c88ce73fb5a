/* What the code around the cells says about the board's shape: a declared size, and the variables
 * that hold single rows. Where that is not the shape of what was read, the input is refused. */
#ifndef BOARD_TEXT_DECLARED_H
#define BOARD_TEXT_DECLARED_H

#include "draft.h"

enum { ROW_NAMES = 16, ROW_NAME_SIZE = 48, CONSTANTS = 8 };

typedef struct text_declared {
    int rows, cols; /* of the statement that is being read; 0 where it gives none */
    char row_names[ROW_NAMES][ROW_NAME_SIZE]; /* the newest ones */
    size_t row_name_count;
    struct {
        char name[ROW_NAME_SIZE];
        int value;
    } constants[CONSTANTS]; /* the newest ones */
    size_t constant_count;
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
void pivot_declared_check_size(const text_declared *declared, text_draft *draft);

/* The first place where a row's variable is used, or where a row is stored out of turn; or NULL.
 * `rows_before` and `rows_here` count the rows of the board before this text, and in it. */
const char *pivot_declared_find_row_use(text_declared *declared, const char *text, int rows_before,
                                        int rows_here);

#endif
