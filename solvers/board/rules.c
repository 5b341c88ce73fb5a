/* Judges routes by geometry alone, sharing no move table with any solver. */
#include <pivot/rules.h>

#include <stdlib.h>

size_t pivot_path_capacity(int rows, int cols)
{
    return 2 * (size_t)rows * cols; /* a shortest route repeats no pose */
}

static int last_row(pivot_pose pose)
{
    return pose.row + pose.vertical;
}

static int last_col(pivot_pose pose)
{
    return pose.col + !pose.vertical;
}

bool pivot_pose_fits(const pivot_board *board, pivot_pose pose)
{
    return !pivot_board_is_wall(board, pose.row, pose.col) &&
           !pivot_board_is_wall(board, last_row(pose), last_col(pose));
}

bool pivot_pose_is_goal(const pivot_board *board, pivot_pose pose)
{
    return last_row(pose) == pivot_board_rows(board) - 1 &&
           last_col(pose) == pivot_board_cols(board) - 1;
}

bool pivot_move_is_legal(const pivot_board *board, pivot_pose from, pivot_pose to)
{
    if (!pivot_pose_fits(board, from) || !pivot_pose_fits(board, to))
        return false;
    if (from.vertical == to.vertical)
        return abs(from.row - to.row) + abs(from.col - to.col) == 1;

    /* A turn joins two sides of a 2x2 block, whose fourth cell is the one swept. */
    const pivot_pose flat = from.vertical ? to : from, upright = from.vertical ? from : to;
    const int top = upright.row, left = flat.col;
    if ((flat.row != top && flat.row != top + 1) ||
        (upright.col != left && upright.col != left + 1))
        return false;
    return !pivot_board_is_wall(board, flat.row == top ? top + 1 : top,
                                upright.col == left ? left + 1 : left);
}

static char orientation(pivot_pose pose)
{
    return pose.vertical ? 'v' : 'h';
}

bool pivot_path_replay(const pivot_board *board, const pivot_path *path, pivot_error *error)
{
    if (path->length == 0)
        return pivot_fail(error, "the path is empty");
    if (path->length > path->capacity)
        return pivot_fail(error, "the path is longer than its buffer");
    pivot_pose at = path->poses[0];
    if (at.row != 0 || at.col != 0 || at.vertical || !pivot_pose_fits(board, at))
        return pivot_fail(
            error, "the path begins at (%d,%d,%c), not at the start, or a start cell is a wall",
            at.row, at.col, orientation(at));
    for (size_t step = 1; step < path->length; step++) {
        const pivot_pose to = path->poses[step];
        if (!pivot_move_is_legal(board, at, to))
            return pivot_fail(error, "move %zu, from (%d,%d,%c) to (%d,%d,%c), breaks the rules",
                              step, at.row, at.col, orientation(at), to.row, to.col,
                              orientation(to));
        at = to;
    }
    if (!pivot_pose_is_goal(board, at))
        return pivot_fail(error, "the path ends at (%d,%d,%c), which is not the goal", at.row,
                          at.col, orientation(at));
    return true;
}
