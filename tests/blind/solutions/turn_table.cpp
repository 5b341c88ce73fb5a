// Tables of turns, and costs that are lowered until the queue is empty.
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board);

struct State {
    int r, c, d;
};

int mr[4] = {0, 0, 1, -1}, mc[4] = {1, -1, 0, 0};
int tr[2][4] = {{0, 0, -1, -1}, {0, 1, 0, 1}}, tc[2][4] = {{0, 1, 0, 1}, {0, 0, -1, -1}};
int sr[2][4] = {{1, 1, -1, -1}, {1, 0, 1, 0}}, sc[2][4] = {{1, 0, 1, 0}, {1, 1, -1, -1}};
int cost[100][100][2];

int solution(vector<vector<int>> board)
{
    int n = board.size();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cost[i][j][0] = cost[i][j][1] = 100000;
    queue<State> q;
    auto blocked = [&](int r, int c) { return r < 0 || c < 0 || r >= n || c >= n || board[r][c]; };
    auto relax = [&](int r, int c, int d, int value) {
        if (blocked(r, c) || blocked(r + d, c + 1 - d) || cost[r][c][d] <= value)
            return;
        cost[r][c][d] = value;
        q.push({r, c, d});
    };
    relax(0, 0, 0, 0);
    while (!q.empty()) {
        int r = q.front().r, c = q.front().c, d = q.front().d;
        q.pop();
        for (int i = 0; i < 4; i++) {
            if (!blocked(r + sr[d][i], c + sc[d][i]))
                relax(r + tr[d][i], c + tc[d][i], 1 - d, cost[r][c][d] + 1);
            relax(r + mr[i], c + mc[i], d, cost[r][c][d] + 1);
        }
    }
    return min(cost[n - 1][n - 2][0], cost[n - 2][n - 1][1]);
}
