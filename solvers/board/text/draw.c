/* A picture of a board and a route, in plain ASCII so that it survives any terminal or paste. */
#include "board/layout.h"

#include <pivot/text.h>

#include <stdlib.h>

static char *cell_at(char *picture, const pivot_board *board, int row, int col)
{
    return picture + 2 * ((size_t)row * board->cols + col);
}

static void mark(char *picture, const pivot_board *board, pivot_pose pose, char sign)
{
    if (!pivot_pose_fits(board, pose))
        return;
    *cell_at(picture, board, pose.row, pose.col) = sign;
    *cell_at(picture, board, pose.row + pose.vertical, pose.col + !pose.vertical) = sign;
}

bool pivot_board_draw(FILE *out, const pivot_board *board, const pivot_path *path)
{
    /* Two characters a cell make it about square. */
    const size_t size = 2 * (size_t)board->rows * board->cols;
    char *picture = malloc(size);
    if (!picture)
        return false;
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            char *cell = cell_at(picture, board, row, col);
            cell[0] = board_is_free(board, row, col) ? '.' : '#';
            cell[1] = col + 1 < board->cols ? ' ' : '\n';
        }
    }
    if (path && path->length) {
        for (size_t step = 0; step < path->length; step++)
            mark(picture, board, path->poses[step], 'o');
        mark(picture, board, path->poses[0], 'S');
        mark(picture, board, path->poses[path->length - 1], 'G');
    }
    const bool written = fwrite(picture, 1, size, out) == size;
    free(picture);
    return written;
}
