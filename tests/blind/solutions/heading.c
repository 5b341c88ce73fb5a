/* A tail cell and one of four headings on a padded board, with tables for the diagonals. */
#include <stdbool.h>
#include <stddef.h>

int solution(int **board, size_t rows, size_t cols);

typedef struct {
    int r, c, dir, time;
} robot;

static const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
static const int cr[4] = {-1, 1, 1, -1}, cc[4] = {1, 1, -1, -1};
static int map[104][104], size;
static bool visited[104][104][4];
static robot queue[40000];

static void add(int r, int c, int dir, int time)
{
    if (map[r][c] || map[r + dr[dir]][c + dc[dir]] || visited[r][c][dir])
        return;
    visited[r][c][dir] = true;
    visited[r + dr[dir]][c + dc[dir]][(dir + 2) % 4] = true;
    queue[size++] = (robot){r, c, dir, time};
}

int solution(int **board, size_t rows, size_t cols)
{
    int n = (int)rows;
    (void)cols;
    for (int i = 0; i <= n + 1; i++)
        for (int j = 0; j <= n + 1; j++) {
            map[i][j] = i < 1 || j < 1 || i > n || j > n || board[i - 1][j - 1];
            for (int k = 0; k < 4; k++)
                visited[i][j][k] = false;
        }
    size = 0;
    add(1, 1, 0, 0);
    for (int head = 0; head < size; head++) {
        int r = queue[head].r, c = queue[head].c, dir = queue[head].dir, time = queue[head].time;
        int r2 = r + dr[dir], c2 = c + dc[dir], back = (dir + 2) % 4;
        if ((r == n && c == n) || (r2 == n && c2 == n))
            return time;
        for (int i = 0; i < 4; i++)
            add(r + dr[i], c + dc[i], dir, time + 1);
        for (int i = 1; i < 4; i += 2) {
            int next = (dir + i) % 4, corner = i == 1 ? next : dir;
            if (!map[r + cr[corner]][c + cc[corner]])
                add(r, c, next, time + 1);
            next = (back + i) % 4;
            corner = i == 1 ? next : back;
            if (!map[r2 + cr[corner]][c2 + cc[corner]])
                add(r2, c2, next, time + 1);
        }
    }
    return -1;
}
