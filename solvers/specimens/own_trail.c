/* Tries every route, but never lets the robot enter a cell that it has left. Some boards need just
 * that: drive into a pocket, turn there and come back out. No 5x5 board shows it.
 *
 * Verdict: wrong
 * Options: --time-limit 0.05
 * Diagnosis: forbids the robot to cross its own trail
 */
#include <stdbool.h>
#include <stdlib.h>

int solution(int **board, size_t rows, size_t cols);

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

static int trail[100][100]; /* how many poses of the present route cover each cell */
static int best;

static void tread(pose p, int change)
{
    trail[p.row][p.col] += change;
    trail[p.row + p.upright][p.col + !p.upright] += change;
}

static bool was_left(pose now, int row, int col)
{
    const bool covered = (row == now.row && col == now.col) ||
                         (row == now.row + now.upright && col == now.col + !now.upright);
    return trail[row][col] && !covered;
}

static void explore(pose p, int moves)
{
    const int least_left = 2 * side - 3 - p.row - p.col;
    if (moves + least_left >= best)
        return;
    if (is_goal(p))
        best = moves;
    pose next[8];
    const int count = moves_from(p, next);
    tread(p, 1);
    for (int i = 0; i < count; i++) {
        const pose q = next[i];
        /* The fault: a route may not repeat a pose, but it may repeat a cell. */
        if (!was_left(p, q.row, q.col) && !was_left(p, q.row + q.upright, q.col + !q.upright))
            explore(q, moves + 1);
    }
    tread(p, -1);
}

int solution(int **board, size_t rows, size_t cols)
{
    const int no_route = (int)(2 * rows * cols);
    walls = board;
    side = (int)rows;
    best = no_route;
    explore((pose){0, 0, 0}, 0);
    return best == no_route ? -1 : best;
}
