/* An anchor cell and a direction, a distance table, and one branch for each move. */
#include <stddef.h>
#include <string.h>

int solution(int **board, size_t rows, size_t cols);

static int dist[101][101][2], qy[20005], qx[20005], qd[20005], front, rear;

static void push(int y, int x, int d, int time)
{
    if (dist[y][x][d] != -1)
        return;
    dist[y][x][d] = time;
    qy[rear] = y;
    qx[rear] = x;
    qd[rear] = d;
    rear++;
}

int solution(int **board, size_t rows, size_t cols)
{
    int n = (int)rows, m = (int)cols;
    for (int i = 0; i < n; i++)
        memset(dist[i], -1, m * sizeof dist[i][0]);
    front = rear = 0;
    push(0, 0, 0, 0);
    while (front < rear) {
        int y = qy[front], x = qx[front], d = qd[front];
        int t = dist[y][x][d] + 1;
        front++;
        if (d == 0) {
            if (y == n - 1 && x == m - 2)
                return t - 1;
            if (x + 2 < m && board[y][x + 2] == 0)
                push(y, x + 1, 0, t);
            if (x > 0 && board[y][x - 1] == 0)
                push(y, x - 1, 0, t);
            if (y + 1 < n && board[y + 1][x] == 0 && board[y + 1][x + 1] == 0) {
                push(y + 1, x, 0, t);
                push(y, x, 1, t);
                push(y, x + 1, 1, t);
            }
            if (y > 0 && board[y - 1][x] == 0 && board[y - 1][x + 1] == 0) {
                push(y - 1, x, 0, t);
                push(y - 1, x, 1, t);
                push(y - 1, x + 1, 1, t);
            }
        } else {
            if (y == n - 2 && x == m - 1)
                return t - 1;
            if (y + 2 < n && board[y + 2][x] == 0)
                push(y + 1, x, 1, t);
            if (y > 0 && board[y - 1][x] == 0)
                push(y - 1, x, 1, t);
            if (x + 1 < m && board[y][x + 1] == 0 && board[y + 1][x + 1] == 0) {
                push(y, x + 1, 1, t);
                push(y, x, 0, t);
                push(y + 1, x, 0, t);
            }
            if (x > 0 && board[y][x - 1] == 0 && board[y + 1][x - 1] == 0) {
                push(y, x - 1, 1, t);
                push(y, x - 1, 0, t);
                push(y + 1, x - 1, 0, t);
            }
        }
    }
    return -1;
}
