/* zero-one: a layered search on detour cost, in which moves towards the goal are free.
 *
 * Idea       A move changes the anchor's row + column by +1, 0 or -1: charge it 0, 1 or 2. Every
 *            route must gain rows + cols - 3 in all, so its length is that plus its charges, and
 *            the cheapest route is the shortest. Free moves stay in the layer and are followed
 *            newest first, which runs straight at the goal. A level move is a step of 1 into the
 *            next layer; a backward move is two such steps, and so is taken a layer later.
 * Invariant  Layer k begins only when all before it are complete, so a pose that it reaches first
 *            costs exactly k. No pose is queued twice or has its cost revised.
 * Cost       With no detour, little more than the route. Otherwise every pose cheaper than the
 *            goal, each taken up three times with a share of its moves.
 * Loses      In mazes, where nearly every pose is cheaper than the goal and the layers are thin.
 */
#include "queue/moves.h"

#include <string.h>

/* A pose waits on the stack and then joins the list, so the two grow from the ends of one array. */
struct search {
    uint8_t *marks;
    pose_id *top, *bottom; /* the stack, growing downwards: poses with free moves still to try */
    pose_id *listed;       /* the end of the list of the other poses reached, in order of cost */
    pose_id flat_goal, upright_goal;
};

INLINE void visit(search *s, size_t to, int by)
{
    if (!s->marks[to]) {
        s->marks[to] = MARK_SEEN + by;
        *--s->top = to;
    }
}

/* Follows free moves until the stack is empty. Returns the goal pose if it meets one, or else 0. */
INLINE pose_id run_forward(search *s, grid g)
{
    while (s->top != s->bottom) {
        const pose_id pose = *s->top++;
        if (pose == s->flat_goal || pose == s->upright_goal)
            return pose;
        *s->listed++ = pose;
        expand(s, g, pose, FORWARD);
    }
    return 0;
}

/* Pays for the moves of one kind out of an earlier layer, and runs forward from each. */
INLINE pose_id detour_from(search *s, grid g, const pose_id *layer, const pose_id *end,
                           unsigned way)
{
    for (; layer != end; layer++) {
        expand(s, g, *layer, way);
        const pose_id goal = run_forward(s, g);
        if (goal)
            return goal;
    }
    return 0;
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    (void)options;
    return grid_pose_ids(rows, cols) * (sizeof(pose_id) + 1) + grid_bytes(rows, cols);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    const size_t ids = grid_pose_ids(board->rows, board->cols);
    pose_id *list = workspace;
    uint8_t *marks = (uint8_t *)(list + ids);
    const grid g = pivot_grid_unpack(board, marks + ids);
    memset(marks, 0, ids);
    search s = {.marks = marks,
                .top = list + ids,
                .bottom = list + ids,
                .listed = list,
                .flat_goal = grid_goal(g, board, false),
                .upright_goal = grid_goal(g, board, true)};

    visit(&s, grid_start(g), 0);
    pose_id goal = run_forward(&s, g);
    int detour = 0;
    for (const pose_id *two_back = list, *one_back = list; !goal; detour++) {
        const pose_id *current = s.listed;
        if (two_back == current)
            return PIVOT_NO_ROUTE;
        goal = detour_from(&s, g, one_back, current, LEVEL);
        if (!goal)
            goal = detour_from(&s, g, two_back, one_back, BACKWARD);
        two_back = one_back;
        one_back = current;
    }
    return finish_at(g, marks, goal, board->rows + board->cols - 3 + detour, path);
}

const pivot_solver pivot_solver_zero_one = {
    .interface_version = PIVOT_INTERFACE_VERSION,
    .name = "zero-one",
    .summary = "0-1 layered BFS on detour cost: moves towards the goal are free",
    .workspace_size = workspace_size,
    .solve = solve,
    .flags = PIVOT_SOLVER_SCALAR,
};
