// Two cells in either order, a set of number pairs, and marks when a pose leaves the queue.
#include <queue>
#include <set>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board);

struct Robot {
    int x1, y1, x2, y2, cost;
};

int solution(vector<vector<int>> board)
{
    int n = board.size();
    int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    auto empty = [&](int x, int y) { return x >= 0 && x < n && y >= 0 && y < n && !board[x][y]; };
    set<pair<int, int>> visited;
    queue<Robot> q;
    q.push({0, 0, 0, 1, 0});
    while (!q.empty()) {
        Robot now = q.front();
        int x1 = now.x1, y1 = now.y1, x2 = now.x2, y2 = now.y2, cost = now.cost;
        q.pop();
        int a = x1 * 100 + y1, b = x2 * 100 + y2;
        if (!visited.insert({min(a, b), max(a, b)}).second)
            continue;
        if ((x1 == n - 1 && y1 == n - 1) || (x2 == n - 1 && y2 == n - 1))
            return cost;
        for (int i = 0; i < 4; i++) {
            if (!empty(x1 + dx[i], y1 + dy[i]) || !empty(x2 + dx[i], y2 + dy[i]))
                continue;
            q.push({x1 + dx[i], y1 + dy[i], x2 + dx[i], y2 + dy[i], cost + 1});
            if ((x1 == x2 && i < 2) || (y1 == y2 && i >= 2)) {
                q.push({x1, y1, x1 + dx[i], y1 + dy[i], cost + 1});
                q.push({x2 + dx[i], y2 + dy[i], x2, y2, cost + 1});
            }
        }
    }
    return -1;
}
