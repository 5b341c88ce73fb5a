/* The rules of the puzzle: poses, moves and routes.
 *
 * The robot covers two neighbouring cells. It starts flat on (0,0) and (0,1), and is done when it
 * covers the bottom-right cell. A move slides it one cell in any direction, or turns it a quarter
 * about either of its cells, for which the cell it lands on and the cell it sweeps must be free. */
#ifndef PIVOT_RULES_H
#define PIVOT_RULES_H

#include <pivot/board.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Anchored on the robot's top or left cell. */
typedef struct pivot_pose {
    int16_t row, col;
    bool vertical;
} pivot_pose;

/* A route, both ends included: `length` is one more than its moves. The caller owns `poses`. */
typedef struct pivot_path {
    pivot_pose *poses;
    size_t capacity;
    size_t length;
} pivot_path;

/* A capacity that holds any shortest route on a board of this size. */
size_t pivot_path_capacity(int rows, int cols);

/* Whether both of the robot's cells are free. */
bool pivot_pose_fits(const pivot_board *board, pivot_pose pose);
bool pivot_pose_is_goal(const pivot_board *board, pivot_pose pose);
bool pivot_move_is_legal(const pivot_board *board, pivot_pose from, pivot_pose to);

/* Whether the path goes from the start to the goal by legal moves; if not, names the bad step. */
bool pivot_path_replay(const pivot_board *board, const pivot_path *path, pivot_error *error);

#ifdef __cplusplus
}
#endif
#endif
