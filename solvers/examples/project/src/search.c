#include "robot/search.h"

#include <string.h>

enum { WIDTH = 102, CELLS = WIDTH * WIDTH };

static char is_free[CELLS], seen[2 * CELLS];
static int queue[2 * CELLS], tail;

static void visit(int cell, int upright)
{
    if (!seen[2 * cell + upright]) {
        seen[2 * cell + upright] = 1;
        queue[tail++] = 2 * cell + upright;
    }
}

static void expand(int cell, int upright)
{
    const int along = upright ? WIDTH : 1, across = upright ? 1 : WIDTH;
    if (is_free[cell + 2 * along])
        visit(cell + along, upright);
    if (is_free[cell - along])
        visit(cell - along, upright);
    for (int side = -across; side <= across; side += 2 * across) {
        if (is_free[cell + side] && is_free[cell + side + along]) {
            visit(cell + side, upright);
            visit(side < 0 ? cell + side : cell, !upright);
            visit((side < 0 ? cell + side : cell) + along, !upright);
        }
    }
}

static void load(int **board, int side)
{
    memset(is_free, 0, sizeof is_free);
    memset(seen, 0, sizeof seen);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            is_free[(row + 1) * WIDTH + col + 1] = (char)!board[row][col];
}

int shortest(int **board, int side)
{
    load(board, side);
    tail = 0;
    visit(WIDTH + 1, 0);
    const int goal = side * WIDTH + side;
    int moves = 0;
    for (int head = 0; head < tail && !seen[2 * goal - 2] && !seen[2 * (goal - WIDTH) + 1]; moves++)
        for (const int end = tail; head < end; head++)
            expand(queue[head] / 2, queue[head] % 2);
    return moves;
}
