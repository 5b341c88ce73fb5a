/* A sweep that gives up where it is the wrong method: for `auto` to call first.
 *
 * Each layer is a plain pass over all the open rows. Work is counted in words passed over. The
 * attempt starts with a small allowance and earns more for each pose that it reaches, since a
 * breadth-first search would have had to visit that pose too. Among sparse walls a pass reaches
 * dozens of poses a word, and the attempt goes on. Among dense walls or in corridors it reaches a
 * few, and the allowance is soon spent. However well it does, it stops at SWEEP_MAX_PASSES times
 * the board. */
#ifndef PIVOT_SWEEP_ATTEMPT_H
#define PIVOT_SWEEP_ATTEMPT_H

#include "sweep/trace.h"

#include <limits.h>

enum { SWEEP_GAVE_UP = INT_MIN };

enum { SWEEP_PASS_OVERHEAD = 4, SWEEP_POSES_PER_WORD = 2, SWEEP_MAX_PASSES = 16 };

INLINE int sweep_attempt_with(sweep s, pivot_path *path)
{
    const int board_words = s.board->rows * s.words;
    sweep_above above;
    sweep_start_at(s, 0, &above);
    int depth = sweep_open(s, 0, 0, &above);
    int layer = 0, work = 0, last_poses = 0, idle = 0;
    while (!sweep_at_goal(s, depth)) {
        work += depth * s.words + SWEEP_PASS_OVERHEAD;
        if (work > board_words + 16 + last_poses / SWEEP_POSES_PER_WORD ||
            work > SWEEP_MAX_PASSES * board_words)
            return SWEEP_GAVE_UP;
        layer++;
        int poses = 0;
        sweep_start_at(s, 0, &above);
        for (int row = 0; row < depth; row++)
            poses += sweep_advance(s, row, layer, &above).poses;
        depth = sweep_open(s, depth, layer, &above);
        idle = poses == last_poses ? idle + 1 : 0;
        if (idle == 2) /* no move costs more than that */
            return PIVOT_NO_ROUTE;
        last_poses = poses;
    }
    return sweep_finish(s, layer, path);
}

/* Returns what a solver would, or SWEEP_GAVE_UP with the path empty. `path` may be NULL. The
 * workspace needs sweep_workspace_size bytes, and holds nothing of use afterwards. */
static inline int sweep_attempt(const pivot_board *board, void *workspace, pivot_path *path)
{
    path_clear(path);
    if (!board_is_free(board, board->rows - 1, board->cols - 1))
        return PIVOT_NO_ROUTE;
    if (path)
        return sweep_attempt_with(sweep_in(workspace, board, board->words, true), path);
    if (board->words == 1)
        return sweep_attempt_with(sweep_in(workspace, board, 1, false), NULL);
    if (board->words == 2)
        return sweep_attempt_with(sweep_in(workspace, board, 2, false), NULL);
    return sweep_attempt_with(sweep_in(workspace, board, board->words, false), NULL);
}

#endif
