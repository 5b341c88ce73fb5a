/* A right solution to start from: breadth-first search over poses. `pivot check solution.c` */
#include <stdbool.h>
#include <stdlib.h>

int solution(int **board, size_t rows, size_t cols);

/* (row, col) is the robot's top or left cell. */
typedef struct {
    int row, col, upright, moves;
} pose;

typedef struct {
    int **board, rows, cols;
    bool *seen;
    pose *queue;
    int tail;
} search;

static bool fits(const search *s, int row, int col, int upright)
{
    const int row2 = row + upright, col2 = col + !upright;
    return row >= 0 && col >= 0 && row2 < s->rows && col2 < s->cols && !s->board[row][col] &&
           !s->board[row2][col2];
}

static void visit(search *s, int row, int col, int upright, int moves)
{
    const int key = (row * s->cols + col) * 2 + upright;
    if (!s->seen[key]) {
        s->seen[key] = true;
        s->queue[s->tail++] = (pose){row, col, upright, moves};
    }
}

static void expand(search *s, pose p)
{
    static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    for (int d = 0; d < 4; d++) {
        const int row = p.row + down[d], col = p.col + right[d];
        if (!fits(s, row, col, p.upright))
            continue;
        visit(s, row, col, p.upright, p.moves + 1);
        /* Room to slide sideways is a free 2x2 block, which is room to turn about either cell. */
        if (p.upright ? right[d] : down[d]) {
            const int top = row < p.row ? row : p.row, left = col < p.col ? col : p.col;
            visit(s, top, left, !p.upright, p.moves + 1);
            visit(s, top + p.upright, left + !p.upright, !p.upright, p.moves + 1);
        }
    }
}

int solution(int **board, size_t rows, size_t cols)
{
    const size_t poses = 2 * rows * cols;
    search s = {board, rows, cols, calloc(poses, sizeof(bool)), malloc(poses * sizeof(pose)), 0};
    if (!s.seen || !s.queue)
        abort();
    int answer = -1;
    visit(&s, 0, 0, 0, 0);
    for (int head = 0; head < s.tail && answer < 0; head++) {
        const pose p = s.queue[head];
        if (p.row + p.upright == s.rows - 1 && p.col + !p.upright == s.cols - 1)
            answer = p.moves;
        else
            expand(&s, p);
    }
    free(s.seen);
    free(s.queue);
    return answer;
}
