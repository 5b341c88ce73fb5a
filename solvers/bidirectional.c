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

/* A move from one side into the other, as its pose * MARK_SEEN + its number; 0 for none. */
typedef uint32_t contact;

struct search {
    uint8_t *marks;
    pose_id *tail;
    int side;
    contact touched;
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
        s->touched = to * MARK_SEEN + by;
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

/* Grows a side by a layer, which must not be empty. Every contact in one layer is as good as any
 * other, so the loop does not stop to look for the first. */
INLINE contact grow(queue *q, grid g, uint8_t *marks, int side)
{
    search s = {.marks = marks, .tail = q->tail, .side = side};
    do {
        expand(&s, g, *q->head, ANY_WAY);
        q->head += direction(side);
    } while (q->head != q->tail);
    q->tail = s.tail;
    return s.touched;
}

INLINE ptrdiff_t width(queue q, int side)
{
    return (q.tail - q.head) * direction(side);
}

/* The result of a contact made by `side`, between a pose `ahead` moves from the start and one
 * `behind` moves from the goal. */
static int join(grid g, const uint8_t *marks, contact touched, int side, int ahead, int behind,
                pivot_path *path)
{
    const int moves = ahead + 1 + behind;
    if (!path)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    const pose_id to = touched / MARK_SEEN, from = to - move_offset(g, touched % MARK_SEEN);
    follow_marks(g, marks, side == FROM_START ? from : to, ahead, path->poses + ahead, -1);
    follow_marks(g, marks, side == FROM_START ? to : from, behind, path->poses + ahead + 1, 1);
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

    /* A loop for each side: in a corridor one of them runs for long, a pose or two a layer. */
    for (int ahead = 0, behind = 0; goal.head != goal.tail;) {
        for (; width(start, FROM_START) <= width(goal, FROM_GOAL); ahead++) {
            if (start.head == start.tail)
                return PIVOT_NO_ROUTE;
            const contact touched = grow(&start, g, marks, FROM_START);
            if (touched)
                return join(g, marks, touched, FROM_START, ahead, behind, path);
        }
        for (; goal.head != goal.tail && width(goal, FROM_GOAL) < width(start, FROM_START);
             behind++) {
            const contact touched = grow(&goal, g, marks, FROM_GOAL);
            if (touched)
                return join(g, marks, touched, FROM_GOAL, ahead, behind, path);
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
