/* Passages one cell wide that fold to and fro, and the placing of parallel lines. */
#ifndef PIVOT_GENERATOR_FOLDS_H
#define PIVOT_GENERATOR_FOLDS_H

#include "random.h"

#include <pivot/board.h>

enum {
    FOLD_PITCH = 2, /* a passage and the thinnest wall */
    MAX_FOLDS = (PIVOT_MAX_SIDE + 1) / FOLD_PITCH,
};

/* A board as lines see it: `along` a line and `across` the lines. They are its rows, or its
 * columns if it is transposed. */
typedef struct line_view {
    pivot_board *board;
    bool transposed;
    int along, across;
} line_view;

line_view pivot_view(pivot_board *board, bool transposed);

/* Frees `breadth` lines from line `across` on, for `length` cells from cell `along` on. */
void pivot_view_carve(const line_view *view, int across, int along, int breadth, int length);

/* Sets `count` (at least two) rising positions, from `first` to `last` and at least `pitch` apart.
 * Every such set is equally likely. */
void pivot_spread(random_stream *random, int first, int last, int pitch, int count, int *positions);

/* Frees whole lines and joins them at alternate ends, with a 2x2 pocket at every turn. The first
 * bend is at the far end of the first line, or at its near end if `backwards`. */
void pivot_fold(const line_view *view, const int *lines, int count, bool backwards);

/* The most lines that a passage from the start to the goal can fold into: an odd number. */
int pivot_folds_that_fit(const line_view *view);

/* Makes the board such a passage, of `count` lines (odd, at least three) placed at random. */
void pivot_fold_across(const line_view *view, int count, random_stream *random);

#endif
