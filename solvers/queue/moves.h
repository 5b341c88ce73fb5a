/* The moves of the queue solvers, and the way back along them.
 *
 * A solver that includes this file defines `struct search` and `visit`. All of it is inlined into
 * the solver's loop, where the number of each move is a constant. */
#ifndef PIVOT_QUEUE_MOVES_H
#define PIVOT_QUEUE_MOVES_H

#include "common/route.h"
#include "queue/grid.h"

typedef struct search search;

/* Called for a legal move, number `by` in move_table, that ends on pose `to`. */
INLINE void visit(search *s, size_t to, int by);

INLINE ptrdiff_t move_offset(grid g, int by)
{
    return 2 * (move_table[by].row * g.stride + move_table[by].col) + move_table[by].turn;
}

/* Sets of moves, by what they do to the anchor's row + column. */
enum { FORWARD = 1, LEVEL = 2, BACKWARD = 4, ANY_WAY = FORWARD | LEVEL | BACKWARD };

INLINE void offer(search *s, grid g, size_t from, int by, unsigned ways)
{
    const int gain = move_table[by].row + move_table[by].col;
    if (ways & (gain > 0 ? FORWARD : gain < 0 ? BACKWARD : LEVEL))
        visit(s, from + move_offset(g, by), by);
}

/* `first` is the first move of the pose's orientation; `along` and `across` step one cell along
 * the robot and to its side. */
INLINE void expand_oriented(search *s, grid g, size_t from, unsigned ways, int first,
                            ptrdiff_t along, ptrdiff_t across)
{
    const uint8_t *is_free = g.is_free + from / 2;
    if (is_free[2 * along])
        offer(s, g, from, first, ways);
    if (is_free[-along])
        offer(s, g, from, first + 1, ways);
    if (is_free[-across] & is_free[along - across]) {
        offer(s, g, from, first + 2, ways);
        offer(s, g, from, first + 3, ways);
        offer(s, g, from, first + 4, ways);
    }
    if (is_free[across] & is_free[along + across]) {
        offer(s, g, from, first + 5, ways);
        offer(s, g, from, first + 6, ways);
        offer(s, g, from, first + 7, ways);
    }
}

/* Visits each pose that is one legal move from `from` in one of the given ways. */
INLINE void expand(search *s, grid g, size_t from, unsigned ways)
{
    if (from & 1)
        expand_oriented(s, g, from, ways, MOVES_PER_POSE, g.stride, 1);
    else
        expand_oriented(s, g, from, ways, 0, 1, g.stride);
}

/* A mark is a byte per pose: 0 until the pose is reached, then MARK_SEEN plus the move that
 * reached it, so that knowing the way back costs nothing. The bits above are the solver's own. */
enum { MARK_MOVE = 2 * MOVES_PER_POSE - 1, MARK_SEEN = 2 * MOVES_PER_POSE };

/* Writes `pose` and the `moves` poses that led to it, to out[0], out[step], out[2 * step]... */
static inline void follow_marks(grid g, const uint8_t *marks, pose_id pose, int moves,
                                pivot_pose *out, ptrdiff_t step)
{
    for (int i = 0; i <= moves; i++) {
        out[i * step] = grid_public_pose(g, pose);
        pose -= move_offset(g, marks[pose] & MARK_MOVE);
    }
}

/* The result of a search that reached `goal` from the start, with the path if one is wanted. */
static inline int finish_at(grid g, const uint8_t *marks, pose_id goal, int moves, pivot_path *path)
{
    if (!path)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    follow_marks(g, marks, goal, moves, path->poses + moves, -1);
    return moves;
}

#endif
