#include "folds.h"

#include "lanes.h"

line_view pivot_view(pivot_board *board, bool transposed)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    return (line_view){.board = board,
                       .transposed = transposed,
                       .along = transposed ? rows : cols,
                       .across = transposed ? cols : rows};
}

void pivot_view_carve(const line_view *view, int across, int along, int breadth, int length)
{
    if (view->transposed)
        pivot_carve(view->board, along, across, length, breadth);
    else
        pivot_carve(view->board, across, along, breadth, length);
}

void pivot_spread(random_stream *random, int first, int last, int pitch, int count, int *positions)
{
    /* The inner positions and the spare cells are dealt out in a random order. */
    int spare = last - first - (count - 1) * pitch;
    positions[0] = first;
    for (int i = 1; i + 1 < count; i++) {
        const int unplaced = count - 1 - i;
        positions[i] = positions[i - 1] + pitch;
        for (; random_below(random, spare + unplaced) < spare; spare--)
            positions[i]++;
    }
    positions[count - 1] = last;
}

void pivot_fold(const line_view *view, const int *lines, int count, bool backwards)
{
    for (int i = 0; i < count; i++)
        pivot_view_carve(view, lines[i], 0, 1, view->along);
    for (int i = 0; i + 1 < count; i++) {
        const bool far = i % 2 == backwards;
        const int edge = far ? view->along - 1 : 0, pocket = far ? view->along - 2 : 0;
        pivot_view_carve(view, lines[i], edge, lines[i + 1] - lines[i], 1);
        pivot_view_carve(view, lines[i], pocket, 2, 2);
        pivot_view_carve(view, lines[i + 1] - 1, pocket, 2, 2);
    }
}

/* To set off down a column the robot needs a pocket at the start, which takes up one more line. */
int pivot_folds_that_fit(const line_view *view)
{
    const int count = (view->across + 1 - view->transposed) / FOLD_PITCH;
    return count % 2 ? count : count - 1;
}

void pivot_fold_across(const line_view *view, int count, random_stream *random)
{
    int lines[MAX_FOLDS];
    pivot_spread(random, view->transposed, view->across - 1, FOLD_PITCH, count, lines);
    lines[0] = 0;
    pivot_board_fill(view->board, true);
    pivot_fold(view, lines, count, false);
    if (view->transposed)
        pivot_carve(view->board, 0, 0, 2, 2);
}
