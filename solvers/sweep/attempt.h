/* Passes of a sweep from both ends, which give up where it is the wrong method.
 *
 * The search that has fewer rows to work on takes the next pass. Work is counted in words passed
 * over. The attempt starts with an allowance, and earns more for each pose that it reaches, since a
 * breadth-first search would have had to visit that pose too. Among sparse walls a pass reaches
 * many poses for each word, and the attempt goes on. Among dense walls and in corridors it reaches
 * few, and the allowance is soon spent. However well it does, it stops at about the cost of
 * searching the whole board by bit operations, or when there is no room to keep another pass for
 * the path.
 *
 * `bfs` would visit only the start's poses. So the goal's earn no more than those, and its search
 * starts only when the start has had 16 layers, and has two poses for each word of the board. The
 * copies for the path have the room of 12 passes over the whole board. */
#ifndef PIVOT_SWEEP_ATTEMPT_H
#define PIVOT_SWEEP_ATTEMPT_H

#include "simd/ends.h"
#include "sweep/meeting.h"
#include "sweep/unstack.h"

enum {
    SWEEP_FREE_WORDS = 32,    /* the first allowance is this, or the board if that is less, */
    SWEEP_FREE_SHARE = 2,     /* and one in this many of the board's words */
    SWEEP_POSES_PER_WORD = 6, /* poses that earn one more word */
    SWEEP_MAX_PASSES = 12, /* the limit, and the room for a path, in passes over the whole board */
    SWEEP_LAYERS_ALONE = 16, /* most boards need fewer, and gain nothing from the goal's search */
    SWEEP_POSES_ALONE = 2,   /* for each word of the board */
    SWEEP_MOST_KEPT = 128,   /* passes of one search, however short they are */
};

static inline size_t passes_workspace_size(int rows, int cols, bool want_path)
{
    const int words = (cols + 63) / 64;
    return 2 * stack_size(rows, words) +
           want_path * SWEEP_MAX_PASSES * stack_pass_size(rows, words);
}

/* For a path: the copies of all passes. */
typedef struct {
    kept_pass passes[2][SWEEP_MOST_KEPT];
    stack_word *next;
    const char *end;
} pass_store;

/* Runs a pass and keeps it. False if there may be no room. */
INLINE bool run_and_keep(stack *s, int words, pass_store *store, kept_pass *passes)
{
    const int pass = s->layers / STACK_LAYERS;
    stack_word *copy = store->next + words;
    if (pass == SWEEP_MOST_KEPT ||
        store->end - (char *)store->next < (ptrdiff_t)sizeof *copy * s->height * words)
        return false;
    stack_clear_steps(store->next, words, 1);
    stack_pass(s, words, copy);
    passes[pass] = (kept_pass){copy, s->first, s->end};
    store->next = copy + (ptrdiff_t)(s->end - s->first) * words;
    return true;
}

/* Writes the route through a meeting that the search `finder` has found. */
static inline void trace_meeting(const stack searches[2], const pass_store *store, meeting met,
                                 int finder, pivot_path *path)
{
    const pivot_board *board = searches[FROM_START].board;
    const pivot_pose pose = finder == FROM_START ? met.pose : pose_turned(met.pose, board);
    const int cost = finder == FROM_START ? met.own_cost : met.cost - met.own_cost;
    const int before = pose.row + pose.col + cost, after = path->length - 1 - before;
    if (after > 0) {
        pivot_pose *first = path->poses + before, *last = first + after;
        unstack(&searches[FROM_GOAL], store->passes[FROM_GOAL], pose_turned(pose, board), after,
                first);
        for (; first <= last; first++, last--) {
            const pivot_pose nearer_goal = *first;
            *first = pose_turned(*last, board);
            *last = pose_turned(nearer_goal, board);
        }
    }
    unstack(&searches[FROM_START], store->passes[FROM_START], pose, before, path->poses);
}

/* The goal cell must be free. The allowance and the limit are multiplied by `patience`. */
INLINE int sweep_passes(const pivot_board *board, char *workspace, pivot_path *path, int words,
                        int patience)
{
    const int rows = board->rows, size = rows * words;
    const int allowance =
        patience * ((size < SWEEP_FREE_WORDS ? size : SWEEP_FREE_WORDS) + size / SWEEP_FREE_SHARE);
    const int limit = patience * SWEEP_MAX_PASSES * (rows + STACK_LAYERS) * words;
    stack searches[2], *const start = &searches[FROM_START], *const goal = &searches[FROM_GOAL];
    stack_begin(start, words, workspace, board, false);
    goal->layers = 0;
    pass_store store;
    store.next = (stack_word *)(workspace + 2 * stack_size(rows, words));
    store.end = workspace + passes_workspace_size(rows, board->cols, path);

    for (int turn = FROM_START, work = 0, earned = 0;;) {
        stack *s = &searches[turn];
        if (!path)
            stack_pass(s, words, NULL);
        else if (!run_and_keep(s, words, &store, store.passes[turn]))
            return GAVE_UP;
        const meeting met = goal->layers ? meet(s, &searches[!turn], words) : meet_goal(s, words);
        if (met.cost != NO_MEETING) {
            const int moves = rows + board->cols - 3 + met.cost;
            if (path && !path_claim(path, moves))
                return PIVOT_ERROR_PATH;
            if (path)
                trace_meeting(searches, &store, met, turn, path);
            return moves;
        }
        if (s->top > s->bottom)
            return PIVOT_NO_ROUTE;

        /* Narrower vectors are charged less, as they slow whatever follows the attempt too. */
        work += (s->end - s->first + STACK_LAYERS) * words * STACK_LAYERS / STACK_MAX_LAYERS;
        if (work > allowance + earned) {
            const int own = stack_poses(start, words),
                      theirs = goal->layers ? stack_poses(goal, words) : 0;
            const int poses = own + (theirs < own ? theirs : own);
            earned = patience * poses / SWEEP_POSES_PER_WORD;
        }
        if (work > allowance + earned || work > limit)
            return GAVE_UP;

        if (goal->layers)
            turn = goal->bottom - goal->top < start->bottom - start->top;
        else if ((turn = start->layers >= SWEEP_LAYERS_ALONE &&
                         stack_poses(start, words) >= SWEEP_POSES_ALONE * size))
            stack_begin(goal, words, workspace + stack_size(rows, words), board, true);
    }
}

#endif
