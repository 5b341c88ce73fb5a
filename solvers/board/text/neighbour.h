/* Lines that touch a board and are no rows as they stand. To skip one that was meant as a row would
 * give a smaller board, and a wrong answer.
 *
 * A line may be a row if it is mostly cells. So may one directly above or below a board that
 * holds as many cells as a row among other text ("Failing input 00000"), or is as wide as a row
 * and is no word or ruled line ("@@@@@"). It is read as a row, or it is an error. */
#ifndef PIVOT_TEXT_NEIGHBOUR_H
#define PIVOT_TEXT_NEIGHBOUR_H

#include "cells.h"

/* Whether the line may be a row of the board that `row` belongs to: it holds a row's worth of
 * cells among other text, or it is as wide as a row and too repetitive to be a word. */
bool pivot_neighbour_may_be_row(text_span line, const text_row *row);

/* Fails with the reason if it may be one. */
bool pivot_neighbour_check(text_span line, const text_row *row, text_report *report);

#endif
