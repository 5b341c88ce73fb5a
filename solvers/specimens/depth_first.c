/* A depth-first search with three faults. It leaves its answer in a global and returns nothing. It
 * has no sideways move. And on backing out of a pose it clears the marks of both cells, one of
 * which the pose before still needs, so it can go round in circles until the stack overflows, as
 * on the open 5x5 board.
 *
 * Verdict: no-answer
 * Options: --time-limit 0.05 --shard 1/100 --no-shrink
 */
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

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
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    int count = 0;
    for (int d = 0; d < 4; d++) {
        const int row = p.row + down[d], col = p.col + right[d];
        const bool first = is_free(row, col), second = is_free(row + p.upright, col + !p.upright);
        const bool sideways = p.upright ? right[d] : down[d];
        const int top = row < p.row ? row : p.row, left = col < p.col ? col : p.col;
        if (first && second && !sideways) /* a fault */
            next[count++] = (pose){row, col, p.upright};
        if (sideways && first && second) {
            next[count++] = (pose){top + p.upright, left + !p.upright, !p.upright};
            next[count++] = (pose){top, left, !p.upright};
        }
    }
    return count;
}

static bool marked[100][100];
static int best;

static void explore(pose p, int moves)
{
    bool *first = &marked[p.row][p.col], *second = &marked[p.row + p.upright][p.col + !p.upright];
    if (moves >= best || (*first && *second))
        return;
    if (is_goal(p))
        best = moves;
    pose next[8];
    const int count = moves_from(p, next);
    *first = *second = true;
    for (int i = 0; i < count; i++)
        explore(next[i], moves + 1);
    *first = *second = false; /* a fault */
}

void solution(int **board, size_t rows, size_t cols)
{
    (void)cols;
    walls = board;
    side = (int)rows;
    best = INT_MAX;
    explore((pose){0, 0, 0}, 0);
}
