/* A sweep that gives up where it is the wrong method, for a solver to try first.
 *
 * After a probe for a route with no detour, it makes plain passes from the top, several layers at
 * a time. Work is counted in words passed over. The attempt starts with a small allowance, and
 * earns more for each pose that it reaches, since a breadth-first search would have had to visit
 * that pose too. Among sparse walls a pass reaches many poses for each word, and the attempt goes
 * on. Among dense walls and in corridors it reaches few, and the allowance is soon spent. However
 * well it does, it stops at about the cost of searching the whole board by bit operations. */
#ifndef PIVOT_SWEEP_ATTEMPT_H
#define PIVOT_SWEEP_ATTEMPT_H

#include "sweep/probe.h"
#include "sweep/search.h"
#include "sweep/stack.h"

#include <limits.h>

enum { SWEEP_GAVE_UP = INT_MIN };

enum {
    SWEEP_FREE_WORDS = 32,    /* the first allowance is this, or the board if that is less, */
    SWEEP_FREE_SHARE = 16,    /* and one in this many of the board's words */
    SWEEP_POSES_PER_WORD = 3, /* poses that earn one more word */
    SWEEP_MAX_PASSES = 12,    /* the limit, in passes over the whole board */
};

/* Enough for the attempt, and for the search of sweep/search.h. */
static inline size_t sweep_workspace_size(int rows, int cols, bool want_path)
{
    const size_t attempt = stack_workspace_size(rows, cols);
    const size_t search = sweep_rows_size(rows, cols, want_path);
    return attempt > search ? attempt : search;
}

INLINE int sweep_passes(const pivot_board *board, void *workspace, int words, int patience)
{
    const int size = board->rows * words;
    const int allowance =
        (size < SWEEP_FREE_WORDS ? size : SWEEP_FREE_WORDS) + size / SWEEP_FREE_SHARE;
    const int limit = SWEEP_MAX_PASSES * (board->rows + STACK_LAYERS) * words;
    stack s = stack_in(workspace, board, words);
    for (int layer = 0, work = 0, last_poses = 0;; layer += STACK_LAYERS) {
        stack_pass(&s);
        const int found = stack_goal_layer(&s);
        if (found >= 0)
            return board->rows + board->cols - 3 + layer + found;
        const int poses = stack_poses(&s, 0);
        if (words == 1 && STACK_LAYERS == 4) /* where a whole idle pass would show in the time */
            last_poses = stack_poses(&s, STACK_LAYERS / 2);
        if (poses == last_poses) /* for two layers or more, and no move costs more than 2 */
            return PIVOT_NO_ROUTE;
        last_poses = poses;
        /* Narrower vectors are charged less, as they slow whatever follows the attempt too. */
        work += (s.length + STACK_LAYERS) * words * STACK_LAYERS / STACK_MAX_LAYERS;
        if (work > patience * (allowance + poses / SWEEP_POSES_PER_WORD) || work > patience * limit)
            return SWEEP_GAVE_UP;
    }
}

/* Out of line, so that a probe that succeeds does not pay for this function's frame. */
static __attribute__((noinline)) int sweep_passes_by_width(const pivot_board *board,
                                                           void *workspace, int patience)
{
    if (board->words == 1)
        return sweep_passes(board, workspace, 1, patience);
    if (board->words == 2)
        return sweep_passes(board, workspace, 2, patience);
    return sweep_passes(board, workspace, board->words, patience);
}

/* The attempt without a path, with its allowance and its limit multiplied by `patience`. */
INLINE int sweep_attempt_distance(const pivot_board *board, void *workspace, int patience)
{
    if (!board_is_free(board, board->rows - 1, board->cols - 1))
        return PIVOT_NO_ROUTE;
    return sweep_probe(board) ? board->rows + board->cols - 3
                              : sweep_passes_by_width(board, workspace, patience);
}

/* Returns what a solver would, or SWEEP_GAVE_UP with the path empty. `path` may be NULL. The
 * workspace needs sweep_workspace_size bytes, and holds nothing of use afterwards. */
static inline int sweep_attempt(const pivot_board *board, void *workspace, pivot_path *path)
{
    path_clear(path);
    const int moves = sweep_attempt_distance(board, workspace, 1);
    /* That keeps no labels for a route, but it has shown that few layers are needed. */
    return moves >= 0 && path ? sweep_route(board, workspace, path) : moves;
}

#endif
