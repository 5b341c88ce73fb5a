/* Makes its visited key by writing row, column and orientation with nothing between them, so
 * (1,10) and (11,0) are one pose. No board under 12x12 has two such poses.
 *
 * Verdict: wrong
 * Diagnosis: joins coordinates into a visited key
 * Threshold: 12 to 16
 */
#include <stdbool.h>
#include <stdio.h>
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

/* The leading 1 keeps leading zeros, so that keys are equal exactly when their text is. */
static long key_of(pose p)
{
    char text[40];
    snprintf(text, sizeof text, "1%d%d%d", p.row, p.col, p.upright); /* the fault */
    return strtol(text, NULL, 10);
}

int solution(int **board, size_t rows, size_t cols)
{
    static pose queue[2 * 100 * 100];
    static int moves[2 * 100 * 100];
    bool seen[200000] = {false};
    seen[key_of(queue[0])] = true;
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
            if (!seen[key_of(p)]) {
                seen[key_of(p)] = true;
                moves[tail] = moves[head] + 1;
                queue[tail++] = p;
            }
        }
    }
    return -1;
}
