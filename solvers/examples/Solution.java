// A right solution to start from: breadth-first search over poses. `pivot check Solution.java`
import java.util.ArrayDeque;
import java.util.Queue;

class Solution
{
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private boolean[][][] seen;
    private Queue<int[]> queue;

    public int solution(int[][] board)
    {
        int rows = board.length, cols = board[0].length;
        seen = new boolean[2][rows][cols];
        queue = new ArrayDeque<>();
        visit(0, 0, 0, 0);
        while (!queue.isEmpty()) {
            int[] pose = queue.remove();
            int row = pose[0], col = pose[1], upright = pose[2], moves = pose[3];
            int flat = 1 - upright;
            if (row + upright == rows - 1 && col + flat == cols - 1)
                return moves;
            for (int[] step : STEPS) {
                int r = row + step[0], c = col + step[1];
                if (!isFree(board, r, c) || !isFree(board, r + upright, c + flat))
                    continue;
                visit(r, c, upright, moves + 1);
                // Room to slide sideways is a free 2x2 block: room to turn about either cell.
                if (step[upright] != 0) {
                    int top = Math.min(row, r), left = Math.min(col, c);
                    visit(top, left, flat, moves + 1);
                    visit(top + upright, left + flat, flat, moves + 1);
                }
            }
        }
        return -1;
    }

    // (row, col) is the robot's top or left cell.
    private void visit(int row, int col, int upright, int moves)
    {
        if (!seen[upright][row][col]) {
            seen[upright][row][col] = true;
            queue.add(new int[] {row, col, upright, moves});
        }
    }

    private static boolean isFree(int[][] board, int row, int col)
    {
        return row >= 0 && col >= 0 && row < board.length && col < board[0].length &&
            board[row][col] == 0;
    }
}
