/* A solver descriptor to start from: breadth-first search over poses. `pivot check plugin.c`
 *
 * Unlike a solution in the judge's form, it must take rectangles and boards with no route, keep
 * all its state in the caller's workspace, and give its route when asked. */
#include <pivot/solver.h>

typedef struct {
    pivot_pose pose;
    int parent; /* its place in the queue */
    int moves;
} entry;

typedef struct {
    int cols, tail;
    entry *queue;
    bool *seen;
} search;

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    (void)options;
    return 2 * (size_t)rows * (size_t)cols * (sizeof(entry) + sizeof(bool));
}

static void visit(search *s, int row, int col, bool vertical, int parent, int moves)
{
    bool *seen = &s->seen[(row * s->cols + col) * 2 + vertical];
    if (!*seen) {
        *seen = true;
        s->queue[s->tail++] = (entry){{(int16_t)row, (int16_t)col, vertical}, parent, moves};
    }
}

static void expand(search *s, const pivot_board *board, int head)
{
    static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    const pivot_pose p = s->queue[head].pose;
    const int moves = s->queue[head].moves + 1;
    for (int d = 0; d < 4; d++) {
        const int row = p.row + down[d], col = p.col + right[d];
        if (pivot_board_is_wall(board, row, col) ||
            pivot_board_is_wall(board, row + p.vertical, col + !p.vertical))
            continue;
        visit(s, row, col, p.vertical, head, moves);
        /* Room to slide sideways is a free 2x2 block, which is room to turn about either cell. */
        if (p.vertical ? right[d] : down[d]) {
            const int top = row < p.row ? row : p.row, left = col < p.col ? col : p.col;
            visit(s, top, left, !p.vertical, head, moves);
            visit(s, top + p.vertical, left + !p.vertical, !p.vertical, head, moves);
        }
    }
}

static int trace_back(const entry *queue, int last, pivot_path *path)
{
    const int moves = queue[last].moves;
    if ((size_t)moves >= path->capacity)
        return PIVOT_ERROR_PATH;
    path->length = (size_t)moves + 1;
    for (int at = last; at >= 0; at = queue[at].parent)
        path->poses[queue[at].moves] = queue[at].pose;
    return moves;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const int poses = 2 * rows * cols;
    entry *queue = workspace;
    search s = {.cols = cols, .queue = queue, .seen = (bool *)(queue + poses)};
    for (int i = 0; i < poses; i++)
        s.seen[i] = false; /* the workspace arrives with anything in it */
    if (path)
        path->length = 0;

    visit(&s, 0, 0, false, -1, 0);
    for (int head = 0; head < s.tail; head++) {
        const pivot_pose p = queue[head].pose;
        if (p.row + p.vertical == rows - 1 && p.col + !p.vertical == cols - 1)
            return path ? trace_back(queue, head, path) : queue[head].moves;
        expand(&s, board, head);
    }
    return PIVOT_NO_ROUTE;
}

const pivot_solver pivot_plugin = {.interface_version = PIVOT_INTERFACE_VERSION,
                                   .name = "example",
                                   .summary = "queue BFS, through the public headers only",
                                   .workspace_size = workspace_size,
                                   .solve = solve,
                                   .flags = PIVOT_SOLVER_SCALAR};
