/* Where the search from the start and that from the goal meet.
 *
 * A pose's costs from both ends add up to that of the best route through it. Along a route the cost
 * rises by 2 at most, so the best route has a pose in the last two layers of either search. The
 * first pass to share a pose with the other search therefore finds the best route, if it tries each
 * of its own layers against those two. */
#ifndef PIVOT_SWEEP_MEETING_H
#define PIVOT_SWEEP_MEETING_H

#include "sweep/stack.h"

#include <limits.h>
#include <pivot/solver.h>

enum { NO_MEETING = INT_MAX };

typedef struct {
    int cost;        /* of the whole route, or NO_MEETING */
    int own_cost;    /* of the pose, for the search that found it */
    pivot_pose pose; /* as that search sees it */
} meeting;

/* A pose as the other search sees it. */
INLINE pivot_pose pose_turned(pivot_pose pose, const pivot_board *board)
{
    return (pivot_pose){board->rows - 1 - pose.vertical - pose.row,
                        64 * board->words - 2 + pose.vertical - pose.col, pose.vertical};
}

/* Before the goal has a search: the first layer of the last pass that reached it. */
INLINE meeting meet_goal(const stack *s, int words)
{
    const int rows = s->board->rows, cols = s->board->cols;
    for (int age = STACK_LAYERS - 1; age >= 0 && stack_last_row(s) >= rows - 1; age--)
        for (int upright = 0; upright < 2; upright++) {
            const unsigned row = rows - 1 - upright, col = cols - 2 + upright;
            const int cost = s->layers - 1 - age;
            if (stack_poses_at(s, words, upright, row, col / 64, age) >> col % 64 & 1)
                return (meeting){cost, cost, {row, col, upright}};
        }
    return (meeting){.cost = NO_MEETING};
}

/* The poses in one word of a row, from both searches. A turned pose is anchored on its other cell,
 * so `own` has flat poses by their right cell. `other` is still to be reversed. */
typedef struct {
    uint64_t own, other;
} facing_words;

INLINE facing_words facing(const stack *s, const stack *other, int words, bool upright, int row,
                           int w, int age, int other_age)
{
    const int other_row = s->board->rows - 1 - upright - row;
    uint64_t own = stack_poses_at(s, words, upright, row, w, age);
    if (!upright)
        own = own << 1 | (w > 0 ? stack_poses_at(s, words, false, row, w - 1, age) >> 63 : 0);
    return (facing_words){
        own, stack_poses_at(other, words, upright, other_row, words - 1 - w, other_age)};
}

/* A quick test of a word: whether the one search reaches as far right as the other does left. */
INLINE bool may_meet(const stack *s, const stack *other, int words, int row, int w)
{
    const facing_words flat = facing(s, other, words, false, row, w, 0, 0);
    const facing_words upright = facing(s, other, words, true, row, w, 0, 0);
    const uint64_t bytes = __builtin_bswap64(flat.other | upright.other);
    return __builtin_expect((bytes != 0) & ((flat.own | upright.own) > (bytes & -bytes) >> 8),
                            false) &&
           (flat.own & bits_reversed(flat.other)) | (upright.own & bits_reversed(upright.other));
}

static __attribute__((noinline)) void meet_in_word(const stack *s, const stack *other, int row,
                                                   int w, meeting *best)
{
    for (int upright = 0; upright < 2; upright++)
        for (int other_age = 0; other_age < 2; other_age++)
            for (int age = STACK_LAYERS - 1; age >= 0; age--) {
                const int own_cost = s->layers - 1 - age;
                const int cost = own_cost + other->layers - 1 - other_age;
                if (cost >= best->cost)
                    break;
                const facing_words f =
                    facing(s, other, s->board->words, upright, row, w, age, other_age);
                const uint64_t shared = f.own & bits_reversed(f.other);
                if (shared)
                    *best = (meeting){cost,
                                      own_cost,
                                      {row, 64 * w + __builtin_ctzll(shared) - !upright, upright}};
            }
}

/* The best meeting between the last pass of `s` and the other search. */
INLINE meeting meet(const stack *s, const stack *other, int words)
{
    const int rows = s->board->rows, first = stack_first_row(s), last = stack_last_row(s);
    const int their_first = rows - 2 - other->bottom, their_last = rows - 1 - other->top;
    meeting best = {.cost = NO_MEETING};
    for (int row = first > their_first ? first : their_first; row <= last && row <= their_last;
         row++)
        for (int w = 0; w < words; w++)
            if (may_meet(s, other, words, row, w))
                meet_in_word(s, other, row, w, &best);
    return best;
}

#endif
