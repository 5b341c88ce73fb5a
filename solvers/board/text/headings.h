/* Lines and fields that give numbers and not cells: sizes, column headings and row numbers.
 *
 * Rows may be numbered under three or more headings that count the columns: A,B,C or c1,c2,c3 or
 * 0 1 2. */
#ifndef PIVOT_TEXT_HEADINGS_H
#define PIVOT_TEXT_HEADINGS_H

#include "cells.h"

/* A whole number with no leading zero, or -1. A very large one is cut down to another. */
long pivot_headings_number(text_span field);

/* Reads `N`, `ROWS COLS` or `ROWSxCOLS`, and returns how many numbers that was, or 0. */
int pivot_headings_size(text_span line, long sides[2]);

/* The number of columns, if the line's headings count them: `0 1 2 3`, `A,B,C` or `id,c1,c2,c3`.
 * Otherwise 0. */
int pivot_headings_columns(text_span line);

/* Removes the first field, and counts the others. Returns its value, or -1 if it is no number. */
long pivot_headings_row_number(text_span *line, int *fields);

#endif
