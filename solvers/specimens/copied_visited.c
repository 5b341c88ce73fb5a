/* A breadth-first search in which every route carries its own copy of the visited cells. Routes
 * never merge, so time and memory are exponential, and the robot may not cross its own trail. It
 * prints its answer and returns nothing.
 *
 * Verdict: no-answer
 * Options: --time-limit 0.05 --shard 1/100 --no-shrink
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void solution(int **board, size_t rows, size_t cols);

/* (row, col) is the robot's top or left cell. */
typedef struct {
    int row, col, upright;
} pose;

static int **walls, side;

static bool is_free(int row, int col)
{
    return row >= 0 && col >= 0 && row < side && col < side && !walls[row][col];
}

static bool is_goal(pose p)
{
    return p.row + p.upright == side - 1 && p.col + !p.upright == side - 1;
}

static int moves_from(pose p, pose next[8])
{
    static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    int count = 0;
    for (int d = 0; d < 4; d++) {
        const int row = p.row + down[d], col = p.col + right[d];
        const bool first = is_free(row, col), second = is_free(row + p.upright, col + !p.upright);
        const bool sideways = p.upright ? right[d] : down[d];
        const int top = row < p.row ? row : p.row, left = col < p.col ? col : p.col;
        if (first && second)
            next[count++] = (pose){row, col, p.upright};
        if (sideways && first && second) {
            next[count++] = (pose){top, left, !p.upright};
            next[count++] = (pose){top + p.upright, left + !p.upright, !p.upright};
        }
    }
    return count;
}

typedef struct route {
    struct route *later; /* in the queue */
    pose end;
    int moves;
    bool visited[]; /* a fault: one for each route */
} route;

static route *extend(const route *from, pose to)
{
    const size_t cells = (size_t)side * (size_t)side;
    const int first = to.row * side + to.col, second = first + (to.upright ? side : 1);
    if (from && from->visited[first] && from->visited[second])
        return NULL;
    route *r = calloc(1, sizeof *r + cells);
    if (!r)
        abort();
    if (from) {
        memcpy(r->visited, from->visited, cells);
        r->moves = from->moves + 1;
    }
    r->end = to;
    r->visited[first] = r->visited[second] = true;
    return r;
}

void solution(int **board, size_t rows, size_t cols)
{
    (void)cols;
    walls = board;
    side = (int)rows;
    int answer = -1;
    route *head = extend(NULL, (pose){0, 0, 0}), *tail = head;
    while (head) {
        if (answer < 0 && is_goal(head->end))
            answer = head->moves;
        pose next[8];
        const int count = answer < 0 ? moves_from(head->end, next) : 0;
        for (int i = 0; i < count; i++)
            if ((tail->later = extend(head, next[i])))
                tail = tail->later;
        route *done = head;
        head = head->later;
        free(done);
    }
    printf("%d\n", answer); /* a fault */
}
