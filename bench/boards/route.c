/* A* search. A pose's detour is its distance from the start, minus its row and its column. A move
 * adds 0, 1 or 2 to the detour, so three stacks hold the poses in order. */
#include "boards/route.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MOVES = 8, STACKS = 3 };

/* A pose is twice the index of its top or left cell, plus one if it is vertical. */
typedef struct {
    int stride;
    bool *is_free; /* with a border of walls */
    int *detour;   /* per pose, counted from 1; 0 until it is reached */
} search;

/* What each move adds to the detour. Their order decides which shortest route is drawn. */
static const int cost[MOVES] = {0, 2, 2, 2, 1, 0, 1, 0};

/* Where each move ends, or 0 if a wall prevents it. */
static void list_moves(const search *s, int pose, int to[MOVES])
{
    const int along = pose & 1 ? s->stride : 1, across = pose & 1 ? 1 : s->stride;
    const bool *is_free = s->is_free + pose / 2;
    const int before = is_free[-across] & is_free[along - across];
    const int after = is_free[across] & is_free[along + across];
    to[0] = is_free[2 * along] * (pose + 2 * along);
    to[1] = is_free[-along] * (pose - 2 * along);
    to[2] = before * (pose - 2 * across);
    to[3] = before * ((pose ^ 1) - 2 * across);
    to[4] = before * ((pose ^ 1) - 2 * across + 2 * along);
    to[5] = after * (pose + 2 * across);
    to[6] = after * (pose ^ 1);
    to[7] = after * ((pose ^ 1) + 2 * along);
}

/* Returns the nearer of the two goals, or 0. With `every_route` it goes on until every pose of
 * every shortest route is reached, and prefers the first goal. */
static int find_goal(search *s, int poses, const int goals[2], bool every_route)
{
    AUTO_FREE int *stacks = needed(malloc(sizeof(int) * STACKS * poses));
    int heights[STACKS] = {0}, found = 0;
    s->detour[2 * s->stride] = 1;
    stacks[poses + heights[1]++] = 2 * s->stride;
    for (int detour = 1; !found && heights[0] + heights[1] + heights[2] > 0; detour++) {
        for (const int now = detour % STACKS; heights[now] > 0 && (every_route || !found);) {
            const int pose = stacks[now * poses + --heights[now]];
            if (s->detour[pose] != detour)
                continue;
            if (pose == goals[0] || (pose == goals[1] && !found))
                found = pose;
            int to[MOVES];
            list_moves(s, pose, to);
            for (int i = 0; i < MOVES; i++) {
                const int next = detour + cost[i];
                if (to[i] && (!s->detour[to[i]] || next < s->detour[to[i]])) {
                    s->detour[to[i]] = next;
                    stacks[next % STACKS * poses + heights[next % STACKS]++] = to[i];
                }
            }
        }
    }
    return found;
}

/* From the start, always takes the first move that lies on a shortest route to the goal. */
static void trace(search *s, int goal, pivot_path *path)
{
    for (int pose = 2 * s->stride, step = 0, to[MOVES];;) {
        path->poses[step] = (pivot_pose){pose / 2 / s->stride - 1, pose / 2 % s->stride, pose & 1};
        if (pose == goal)
            return;
        list_moves(s, pose, to);
        int i = 0;
        while (i < MOVES && s->detour[to[i]] != s->detour[pose] + cost[i])
            i++;
        if (i < MOVES && (size_t)step + 1 < path->length) {
            pose = to[i];
            step++;
        } else { /* a dead end: erase it, and step back */
            s->detour[pose] = 0;
            const pivot_pose back = path->poses[--step];
            pose = 2 * ((back.row + 1) * s->stride + back.col) + back.vertical;
        }
    }
}

int board_route(const pivot_board *board, pivot_path *path)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const int stride = cols + 1, cells = (rows + 2) * stride, last = rows * stride + cols - 1;
    search s = {stride, allocate(cells, sizeof(bool)), allocate(cells, 2 * sizeof(int))};
    for (int row = 0; row < rows; row++) {
        const uint64_t *bits = pivot_board_row(board, row);
        for (int col = 0; col < cols; col++)
            s.is_free[(row + 1) * stride + col] = bits[col / 64] >> col % 64 & 1;
    }
    const int goal =
        find_goal(&s, 2 * cells, (int[]){2 * (last - 1), 2 * (last - stride) + 1}, path);
    const int moves = goal ? s.detour[goal] - 1 + rows + cols - 3 : PIVOT_NO_ROUTE;
    if (path) {
        *path = (pivot_path){allocate(moves + 2, sizeof(pivot_pose)), moves + 1, moves + 1};
        if (goal)
            trace(&s, goal, path);
    }
    free(s.is_free);
    free(s.detour);
    return moves;
}

int board_write_picture(FILE *out, const pivot_board *board)
{
    pivot_path path;
    const int moves = board_route(board, &path);
    pivot_board_svg(out, board, &path);
    free(path.poses);
    return moves;
}
