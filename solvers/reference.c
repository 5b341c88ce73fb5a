/* reference: the rules read literally. It is the oracle that every other solver is held to.
 *
 * Idea       Breadth-first search in which the robot is a pair of cells. A slide moves both; a turn
 *            keeps one and swings the other, looking at the cell it lands on and the one it sweeps.
 *            It uses only the public accessors, and shares no move logic with any other solver.
 * Invariant  Poses leave the queue in order of distance, so the first on the goal is the nearest.
 * Cost       Linear in the poses, with a checked call for every cell it looks at.
 * Loses      Everywhere, by design.
 */
#include <pivot/solver.h>

#include <string.h>

typedef struct {
    int row, col;
} cell;

typedef struct {
    pivot_pose pose;
    int parent; /* its place in the queue; -1 for the start */
} entry;

typedef struct {
    const pivot_board *board;
    int cols;
    entry *queue;
    bool *seen;
    int head, tail;
} search;

static const cell steps[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    (void)options;
    return 2 * (size_t)rows * cols * (sizeof(entry) + sizeof(bool));
}

static cell plus(cell a, cell b)
{
    return (cell){a.row + b.row, a.col + b.col};
}

static bool is_free(const search *s, cell c)
{
    return !pivot_board_is_wall(s->board, c.row, c.col);
}

static void visit(search *s, cell a, cell b)
{
    const pivot_pose pose = {.row = (int16_t)(a.row < b.row ? a.row : b.row),
                             .col = (int16_t)(a.col < b.col ? a.col : b.col),
                             .vertical = a.col == b.col};
    bool *seen = &s->seen[2 * (pose.row * s->cols + pose.col) + pose.vertical];
    if (!*seen)
        s->queue[s->tail++] = (entry){.pose = pose, .parent = s->head};
    *seen = true;
}

static void turn(search *s, cell fixed, cell swinging, cell step)
{
    const cell landing = plus(fixed, step), swept = plus(swinging, step);
    if (is_free(s, landing) && is_free(s, swept))
        visit(s, fixed, landing);
}

static void expand(search *s, cell a, cell b)
{
    for (int i = 0; i < 4; i++) {
        const cell step = steps[i];
        if (is_free(s, plus(a, step)) && is_free(s, plus(b, step)))
            visit(s, plus(a, step), plus(b, step));
        const bool across_the_robot = a.row == b.row ? step.row != 0 : step.col != 0;
        if (across_the_robot) {
            turn(s, a, b, step);
            turn(s, b, a, step);
        }
    }
}

static int finish(const search *s, pivot_path *path)
{
    int moves = 0;
    for (int at = s->head; s->queue[at].parent >= 0; at = s->queue[at].parent)
        moves++;
    if (!path)
        return moves;
    if (path->capacity <= (size_t)moves)
        return PIVOT_ERROR_PATH;
    path->length = (size_t)moves + 1;
    for (int at = s->head, i = moves; at >= 0; at = s->queue[at].parent)
        path->poses[i--] = s->queue[at].pose;
    return moves;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const size_t poses = 2 * (size_t)rows * cols;
    search s = {.board = board, .cols = cols, .queue = workspace, .head = -1};
    s.seen = (bool *)(s.queue + poses);
    memset(s.seen, false, poses);
    if (path)
        path->length = 0;

    visit(&s, (cell){0, 0}, (cell){0, 1});
    for (s.head = 0; s.head < s.tail; s.head++) {
        const pivot_pose pose = s.queue[s.head].pose;
        const cell a = {pose.row, pose.col};
        const cell b = {pose.row + pose.vertical, pose.col + !pose.vertical};
        if (b.row == rows - 1 && b.col == cols - 1)
            return finish(&s, path);
        expand(&s, a, b);
    }
    return PIVOT_NO_ROUTE;
}

const pivot_solver pivot_solver_reference = {
    .interface_version = PIVOT_INTERFACE_VERSION,
    .name = "reference",
    .summary = "the rules read literally, cell by cell: the oracle",
    .workspace_size = workspace_size,
    .solve = solve,
    .flags = PIVOT_SOLVER_ORACLE | PIVOT_SOLVER_SCALAR,
};
