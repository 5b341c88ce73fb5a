/* bidirectional: breadth-first search from the start and from the goal, until the two touch.
 *
 * Idea       Every move can be undone, so the same moves search backwards from both goal poses.
 *            Each round grows the smaller frontier by one whole layer.
 * Invariant  After a and b layers the sides hold all poses within a moves of the start and within
 *            b of the goal. While they share none the answer exceeds a + b, so the first move
 *            from one side into the other completes a shortest route.
 * Cost       That of `bfs` for each pose reached. It reaches fewer among walls, and stops at once
 *            when either end is shut in.
 * Loses      On open boards and in corridors, where the two halves add up to the whole board.
 */
#include "queue/moves.h"

#include <string.h>

/* The bit of a mark that says which side reached the pose. */
enum { FROM_START = MARK_SEEN, FROM_GOAL = 2 * MARK_SEEN };

/* No pose is on both sides, so their queues share one array and grow from its two ends. */
typedef struct {
    pose_id *head, *tail;
} queue;

struct search {
    uint8_t *marks;
    pose_id *tail;
    int side;
    pose_id touched; /* a pose of the other side, once a move lands on one */
};

INLINE ptrdiff_t direction(int side)
{
    return side == FROM_START ? 1 : -1;
}

INLINE void visit(search *s, size_t to, int by)
{
    if (s->marks[to] & s->side)
        return;
    if (__builtin_expect(s->marks[to], 0)) {
        s->touched = to;
        return;
    }
    s->marks[to] = s->side + by;
    *s->tail = to;
    s->tail += direction(s->side);
}

INLINE void seed(queue *q, uint8_t *marks, int side, pose_id pose)
{
    marks[pose] = side;
    *q->tail = pose;
    q->tail += direction(side);
}

/* Grows a side by a layer. If it touches the other, returns the pose it touched, and leaves at the
 * head of the queue the pose that did so. Otherwise returns 0. */
INLINE pose_id grow(queue *q, grid g, uint8_t *marks, int side)
{
    search s = {.marks = marks, .tail = q->tail, .side = side};
    for (; q->head != q->tail; q->head += direction(side)) {
        expand(&s, g, *q->head, ANY_WAY);
        if (s.touched)
            return s.touched;
    }
    q->tail = s.tail;
    return 0;
}

/* Joins two poses one move apart: `near`, `ahead` moves from the start, and `far`, `behind` moves
 * from the goal. */
static int join(grid g, const uint8_t *marks, pose_id near, int ahead, pose_id far, int behind,
                pivot_path *path)
{
    const int moves = ahead + 1 + behind;
    if (!path)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    follow_marks(g, marks, near, ahead, path->poses + ahead, -1);
    follow_marks(g, marks, far, behind, path->poses + ahead + 1, 1);
    return moves;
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
    pose_id *first = workspace, *last = first + ids - 1;
    uint8_t *marks = (uint8_t *)(first + ids);
    const grid g = pivot_grid_unpack(board, marks + ids);
    memset(marks, 0, ids);

    queue start = {first, first}, goal = {last, last};
    seed(&start, marks, FROM_START, grid_start(g));
    for (int vertical = 0; vertical < 2; vertical++)
        if (grid_pose_fits(g, grid_goal(g, board, vertical)))
            seed(&goal, marks, FROM_GOAL, grid_goal(g, board, vertical));

    for (int ahead = 0, behind = 0; start.head != start.tail && goal.head != goal.tail;) {
        if (start.tail - start.head <= goal.head - goal.tail) {
            const pose_id touched = grow(&start, g, marks, FROM_START);
            if (touched)
                return join(g, marks, *start.head, ahead, touched, behind, path);
            ahead++;
        } else {
            const pose_id touched = grow(&goal, g, marks, FROM_GOAL);
            if (touched)
                return join(g, marks, touched, ahead, *goal.head, behind, path);
            behind++;
        }
    }
    return PIVOT_NO_ROUTE;
}

const pivot_solver pivot_solver_bidirectional = {
    .interface_version = PIVOT_INTERFACE_VERSION,
    .name = "bidirectional",
    .summary = "queue BFS from both ends, growing the smaller frontier",
    .workspace_size = workspace_size,
    .solve = solve,
    .flags = PIVOT_SOLVER_SCALAR,
};
