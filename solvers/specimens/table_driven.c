/* Nothing is wrong with this one: a breadth-first search on anchor and orientation, with its moves
 * in a table. It shows that check does not blame a right solution.
 *
 * Verdict: ok
 * Options: --shard 1/7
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

/* From a flat pose: the new anchor, whether it turns, and the two cells that must be free, all as
 * offsets from the old anchor. An upright pose uses the same with rows and columns exchanged. */
static const struct {
    int to[2], turns, needs[2][2];
} table[8] = {
    {{0, 1}, 0, {{0, 1}, {0, 2}}},    /* forward */
    {{0, -1}, 0, {{0, -1}, {0, 0}}},  /* backward */
    {{1, 0}, 0, {{1, 0}, {1, 1}}},    /* sideways, down */
    {{-1, 0}, 0, {{-1, 0}, {-1, 1}}}, /* sideways, up */
    {{0, 0}, 1, {{1, 0}, {1, 1}}},    /* down about the left cell */
    {{0, 1}, 1, {{1, 0}, {1, 1}}},    /* down about the right cell */
    {{-1, 0}, 1, {{-1, 0}, {-1, 1}}}, /* up about the left cell */
    {{-1, 1}, 1, {{-1, 0}, {-1, 1}}}, /* up about the right cell */
};

static int moves_from(pose p, pose next[8])
{
    const int r = p.upright, c = !p.upright;
    int count = 0;
    for (int m = 0; m < 8; m++) {
        const int *to = table[m].to, *a = table[m].needs[0], *b = table[m].needs[1];
        if (is_free(p.row + a[r], p.col + a[c]) && is_free(p.row + b[r], p.col + b[c]))
            next[count++] = (pose){p.row + to[r], p.col + to[c], p.upright ^ table[m].turns};
    }
    return count;
}

int solution(int **board, size_t rows, size_t cols)
{
    static pose queue[2 * 100 * 100];
    static int moves[2 * 100 * 100];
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
