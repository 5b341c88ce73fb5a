/* zero-one: a layered search on detour cost, in which moves towards the goal are free.
 *
 * Idea       A move changes the anchor's row + column by +1, 0 or -1: charge it 0, 1 or 2. Every
 *            route must gain rows + cols - 3 in all, so its length is that plus its charges, and
 *            the cheapest route is the shortest. Free moves stay in the layer and are followed
 *            newest first, which runs straight at the goal. A level move is a step of 1 into the
 *            next layer; a backward move is two such steps, and so falls due a layer later.
 * Invariant  Layer k begins only when all before it are complete, so a pose that is settled in it
 *            costs exactly k. Each pose is settled, and each move tried, at most once.
 * Cost       With no detour, little more than the route. Otherwise that of `bfs` for every pose
 *            cheaper than the goal.
 * Loses      In mazes, where nearly every pose is cheaper than the goal and the layers are thin.
 */
#include "queue/moves.h"

#include <string.h>

/* The states of a mark. A pose is only ever due in the next two layers, so parity tells which. */
enum { SETTLED = MARK_SEEN, DUE_EVEN = 2 * MARK_SEEN, DUE_ODD = 4 * MARK_SEEN };

struct search {
    uint8_t *marks;
    pose_id *top;          /* of the stack of settled poses that await expansion */
    pose_id *next, *later; /* the ends of the lists of poses due in one layer and in two */
    unsigned due_next;     /* the state of a pose that is due in one layer */
};

INLINE void visit(search *s, size_t to, int by)
{
    const int charge = 1 - move_table[by].row - move_table[by].col;
    uint8_t *mark = &s->marks[to];
    if (charge == 0 && !(*mark & SETTLED)) {
        *mark = SETTLED + by;
        *s->top++ = to;
    } else if (charge == 1 && !(*mark & (SETTLED | s->due_next))) {
        *mark = s->due_next + by;
        *s->next++ = to;
    } else if (charge == 2 && !*mark) {
        *mark = (s->due_next ^ (DUE_EVEN | DUE_ODD)) + by;
        *s->later++ = to;
    }
}

/* Settles and stacks the poses of a list, except those since reached more cheaply. */
INLINE void settle(search *s, const pose_id *due, const pose_id *end)
{
    for (; due != end; due++) {
        const pose_id pose = *due;
        const uint8_t mark = s->marks[pose];
        s->marks[pose] = mark | SETTLED;
        *s->top = pose;
        s->top += !(mark & SETTLED);
    }
}

/* The flat goal is the later of the two, so one comparison dismisses nearly every pose. */
INLINE bool is_goal(pose_id pose, pose_id flat, pose_id upright)
{
    return __builtin_expect(pose >= upright, 0) && (pose == flat || pose == upright);
}

/* Layer 0 often holds the goal, so its charged moves wait until it is known not to. Later layers
 * seldom do, and a second look at each pose would cost more than it saves. The poses wait at the
 * far end of the stack's array. Returns the goal if it is reached, and otherwise 0. */
INLINE pose_id run_first_layer(search *s, grid g, size_t ids, pose_id flat, pose_id upright)
{
    pose_id *const stack = s->top, *waiting = stack + ids;
    visit(s, grid_start(g), 0); /* move 0 is free */
    while (s->top != stack) {
        const pose_id pose = *--s->top;
        if (is_goal(pose, flat, upright))
            return pose;
        *--waiting = pose;
        expand(s, g, pose, FORWARD);
    }
    for (const pose_id *pose = stack + ids; pose != waiting;)
        expand(s, g, *--pose, LEVEL | BACKWARD);
    return 0;
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    (void)options;
    return grid_pose_ids(rows, cols) * (3 * sizeof(pose_id) + 1) + grid_bytes(rows, cols);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    const size_t ids = grid_pose_ids(board->rows, board->cols);
    pose_id *stack = workspace, *next = stack + ids, *later = next + ids;
    uint8_t *marks = (uint8_t *)(later + ids);
    const grid g = pivot_grid_unpack(board, marks + ids);
    const pose_id flat = grid_goal(g, board, false), upright = grid_goal(g, board, true);
    memset(marks, 0, ids);
    search s = {.marks = marks, .top = stack, .next = next, .later = later, .due_next = DUE_ODD};

    const int direct = board->rows + board->cols - 3;
    const pose_id goal = run_first_layer(&s, g, ids, flat, upright);
    if (goal)
        return finish_at(g, marks, goal, direct, path);
    for (int moves = direct;; moves++) {
        while (s.top != stack) {
            const pose_id pose = *--s.top;
            if (is_goal(pose, flat, upright))
                return finish_at(g, marks, pose, moves, path);
            expand(&s, g, pose, ANY_WAY);
        }
        if (s.next == next && s.later == later)
            return PIVOT_NO_ROUTE;
        settle(&s, next, s.next);

        /* The later list becomes the next, and the emptied one takes its place. */
        pose_id *emptied = next;
        next = later;
        s.next = s.later;
        s.later = later = emptied;
        s.due_next ^= DUE_EVEN | DUE_ODD;
    }
}

const pivot_solver pivot_solver_zero_one = {
    .interface_version = PIVOT_INTERFACE_VERSION,
    .name = "zero-one",
    .summary = "0-1 layered BFS on detour cost: moves towards the goal are free",
    .workspace_size = workspace_size,
    .solve = solve,
    .flags = PIVOT_SOLVER_SCALAR,
};
