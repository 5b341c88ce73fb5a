// clang-format off
// The bottom or right cell as the anchor, and the turns inside the loop over directions.
import java.util.ArrayDeque;

class Robot {
    private static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    private final ArrayDeque<int[]> queue = new ArrayDeque<>();
    private boolean[][][] visited;
    private int[][] map;

    private boolean open(int r, int c) {
        return r >= 0 && c >= 0 && r < map.length && c < map.length && map[r][c] == 0;
    }

    private void offer(int r, int c, int up, int time) {
        if (visited[up][r][c]) return;
        visited[up][r][c] = true;
        queue.addLast(new int[] {r, c, up, time});
    }

    public int solution(int[][] board) {
        int n = board.length;
        map = board;
        visited = new boolean[2][n][n];
        queue.clear();
        offer(0, 1, 0, 0);
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            int r = now[0], c = now[1], up = now[2], time = now[3];
            if (r == n - 1 && c == n - 1) return time;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (!open(nr, nc) || !open(nr - up, nc - 1 + up)) continue;
                offer(nr, nc, up, time + 1);
                if (d % 2 != up) continue;
                int tr = Math.max(r, nr), tc = Math.max(c, nc);
                offer(tr, tc, 1 - up, time + 1);
                offer(tr - up, tc - 1 + up, 1 - up, time + 1);
            }
        }
        return -1;
    }
}
