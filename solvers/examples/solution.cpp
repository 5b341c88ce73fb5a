// A right solution to start from: breadth-first search over poses. `pivot check solution.cpp`
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

// (row, col) is the robot's top or left cell.
struct Pose {
    int row, col, upright, moves;
};

int solution(const std::vector<std::vector<int>> &board)
{
    const int rows = board.size(), cols = board[0].size();
    std::vector<bool> seen(2 * rows * cols);
    std::queue<Pose> queue;

    const auto is_free = [&](int row, int col) {
        return row >= 0 && col >= 0 && row < rows && col < cols && !board[row][col];
    };
    const auto visit = [&](int row, int col, int upright, int moves) {
        const int key = (row * cols + col) * 2 + upright;
        if (!seen[key]) {
            seen[key] = true;
            queue.push({row, col, upright, moves});
        }
    };

    for (visit(0, 0, 0, 0); !queue.empty(); queue.pop()) {
        const auto [row, col, upright, moves] = queue.front();
        const int flat = !upright;
        if (row + upright == rows - 1 && col + flat == cols - 1)
            return moves;
        for (const auto &[down, right] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            const int r = row + down, c = col + right;
            if (!is_free(r, c) || !is_free(r + upright, c + flat))
                continue;
            visit(r, c, upright, moves + 1);
            // Room to slide sideways is a free 2x2 block, which is room to turn about either cell.
            if (upright ? right : down) {
                const int top = std::min(row, r), left = std::min(col, c);
                visit(top, left, flat, moves + 1);
                visit(top + upright, left + flat, flat, moves + 1);
            }
        }
    }
    return -1;
}
