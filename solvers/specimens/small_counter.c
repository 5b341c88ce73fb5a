/* Counts moves in a byte. That holds the 197 of the open 100x100 board, but a winding route wraps
 * round at 256. No board under 12x12 has that many poses.
 *
 * Verdict: wrong
 * Diagnosis: cannot count as far as
 * Threshold: 12 to 40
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

int solution(int **board, size_t rows, size_t cols)
{
    static pose queue[2 * 100 * 100];
    static unsigned char moves[2 * 100 * 100]; /* the fault */
    bool seen[100][100][2] = {{{true}}};
    (void)cols;
    walls = board;
    side = (int)rows;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (is_goal(queue[head]))
            return moves[head];
        pose next[8];
        const int count = moves_from(queue[head], next);
        for (int i = 0; i < count; i++) {
            const pose p = next[i];
            if (!seen[p.row][p.col][p.upright]) {
                seen[p.row][p.col][p.upright] = true;
                moves[tail] = moves[head] + 1;
                queue[tail++] = p;
            }
        }
    }
    return -1;
}
