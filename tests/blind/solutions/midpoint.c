/* The robot's midpoint on a grid of twice the size, level by level in a ring buffer. */
#include <stddef.h>
#include <string.h>

int solution(int **board, size_t rows, size_t cols);

static const int dy[4] = {-2, 2, 0, 0}, dx[4] = {0, 0, -2, 2};
static const int ty[4] = {-1, -1, 1, 1}, tx[4] = {-1, 1, -1, 1};
static char seen[200 * 200];
static int ring[4096], **grid, n;

static int fits(int y, int x)
{
    if (y < 0 || x < 0 || y > 2 * n - 2 || x > 2 * n - 2)
        return 0;
    return grid[y / 2][x / 2] + grid[(y + 1) / 2][(x + 1) / 2] == 0;
}

int solution(int **board, size_t rows, size_t cols)
{
    grid = board;
    n = (int)rows;
    int width = 2 * (int)cols, head = 0, tail = 0;
    memset(seen, 0, (size_t)width * width);
    ring[tail++] = 1;
    seen[1] = 1;
    for (int answer = 0; head != tail; answer++) {
        for (int end = tail; head != end; head = (head + 1) % 4096) {
            int y = ring[head] / width, x = ring[head] % width;
            if (y + x == 4 * n - 5)
                return answer;
            for (int k = 0; k < 8; k++) {
                int ny = y + (k < 4 ? dy[k] : ty[k - 4]), nx = x + (k < 4 ? dx[k] : tx[k - 4]);
                if (!fits(ny, nx) || seen[ny * width + nx])
                    continue;
                if (k >= 4 && y % 2 == 0 && !fits(2 * ny - y, x))
                    continue;
                if (k >= 4 && y % 2 == 1 && !fits(y, 2 * nx - x))
                    continue;
                seen[ny * width + nx] = 1;
                ring[tail] = ny * width + nx;
                tail = (tail + 1) % 4096;
            }
        }
    }
    return 0;
}
