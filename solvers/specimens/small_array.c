/* Copies the board into a 100x100 array with a border of walls, forgetting that the border takes
 * two rows and two columns. An assertion stands where most programs write past the end, so that
 * the effect does not depend on the compiler.
 *
 * Verdict: crash
 * Options: --shard 1/10 --no-shrink
 * Threshold: 99
 */
#undef NDEBUG
#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>

int solution(int **board, size_t rows, size_t cols);

/* (row, col) is the robot's top or left cell. */
typedef struct {
    int row, col, upright;
} pose;

enum { ROOM = 100 }; /* the fault */
static bool walls[ROOM][ROOM];
static int side;

static void copy_with_border(int **board)
{
    for (int r = 0; r < side + 2; r++) {
        for (int c = 0; c < side + 2; c++) {
            assert(r < ROOM && c < ROOM);
            walls[r][c] = r == 0 || c == 0 || r > side || c > side || board[r - 1][c - 1];
        }
    }
}

static bool is_free(int row, int col)
{
    return !walls[row + 1][col + 1];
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
    static int moves[2 * 100 * 100];
    bool seen[100][100][2] = {{{true}}};
    (void)cols;
    side = (int)rows;
    copy_with_border(board);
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
