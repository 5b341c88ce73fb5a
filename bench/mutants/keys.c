/* The visited keys of mutants. */
#include "mutants/mutant.h"

/* Keeps coordinates that stray off the board apart in a right key. */
enum { SPAN = 1024 };

/* Each digit of `which`, from the left, names a field: 1 and 2 are the first cell's row and column,
 * 3 and 4 the second's, and 5 is the orientation. */
static int64_t join(const int fields[5], int which, bool as_digits)
{
    int64_t key = 0, scale = 1;
    for (; which; which /= 10) {
        const int value = fields[which % 10 - 1];
        key += value * scale;
        scale *= !as_digits ? SPAN : value < 10 ? 10 : 100;
    }
    return as_digits ? key + scale : key; /* "011" is not "11" */
}

static int64_t key_of_cells(const mutant *fault, int side, stance at)
{
    const int swap = fault->unsorted && at.flipped ? 2 : 0;
    int f[5] = {[4] = at.vertical};
    f[swap] = at.row;
    f[swap + 1] = at.col;
    f[2 - swap] = at.row + at.vertical;
    f[3 - swap] = at.col + !at.vertical;
    const int64_t a = fault->a ? fault->a : side;
    const int64_t first = f[0] * a + f[1], second = f[2] * a + f[3];
    switch (fault->key) {
    case KEY_DIGITS:
    case KEY_FIELDS:
        return join(f, fault->a, fault->key == KEY_DIGITS);
    case KEY_RADIX:
        return first * a * a + second;
    case KEY_CELL_SUM:
        return first + second;
    case KEY_CELL_XOR:
        return first ^ second;
    case KEY_CELL_PRODUCT:
        return first * second;
    case KEY_CELL_PAIR:
        return first * fault->b + second;
    default:
        return join(f, 1234, false);
    }
}

uint64_t mutant_key(const mutant *fault, int side, stance at)
{
    at.row += fault->key_origin;
    at.col += fault->key_origin;
    if (fault->key == KEY_RIGHT && !fault->unsorted)
        return ((int64_t)at.row * SPAN + at.col) * 2 + at.vertical;
    const int64_t row = at.row, col = at.col, a = fault->a, b = fault->b;
    switch (fault->key) {
    case KEY_STRIDE:
        return (row * a + col) * 2 + at.vertical;
    case KEY_STRIDE_COLS:
        return (col * a + row) * 2 + at.vertical;
    case KEY_STRIDE_SIDE:
        return (row * (side - a) + col) * 2 + at.vertical;
    case KEY_PLANES:
        return row * (b ? b : side) + col + at.vertical * a;
    case KEY_SHIFT_OR:
        return (row << a | col) * 2 + at.vertical;
    case KEY_SHIFT_XOR:
        return (row << a ^ col) * 2 + at.vertical;
    case KEY_WRAPPED:
        return ((row * JUDGE_MAX_SIDE + col) * 2 + at.vertical) % a;
    case KEY_COORDINATES:
        return (row % a * SPAN + col % b) * 2 + at.vertical;
    case KEY_NEGATIVE:
        return ((row + side) % side * SPAN + (col + side) % side) * 2 + at.vertical;
    case KEY_UNORDERED:
        return (row < col ? row * SPAN + col : col * SPAN + row) * 2 + at.vertical;
    default:
        return key_of_cells(fault, side, at);
    }
}
