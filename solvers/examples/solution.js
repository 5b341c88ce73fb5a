// A right solution to start from: breadth-first search over poses. `pivot check solution.js`
const STEPS = [ [ 1, 0 ], [ 0, 1 ], [ -1, 0 ], [ 0, -1 ] ];

function solution(board)
{
    const rows = board.length, cols = board[0].length;
    const seen = new Uint8Array(2 * rows * cols);
    const queue = [];

    const isFree = (row, col) => row >= 0 && row < rows && board[row][col] === 0;
    // (row, col) is the robot's top or left cell.
    const visit = (row, col, upright, moves) => {
        const key = (row * cols + col) * 2 + upright;
        if (!seen[key]) {
            seen[key] = 1;
            queue.push({row, col, upright, moves});
        }
    };

    visit(0, 0, 0, 0);
    // The loop also reaches what is pushed while it runs.
    for (const {row, col, upright, moves} of queue) {
        const flat = 1 - upright;
        if (row + upright === rows - 1 && col + flat === cols - 1)
            return moves;
        for (const [down, right] of STEPS) {
            const r = row + down, c = col + right;
            if (!isFree(r, c) || !isFree(r + upright, c + flat))
                continue;
            visit(r, c, upright, moves + 1);
            // Room to slide sideways is a free 2x2 block, which is room to turn about either cell.
            if (upright ? right : down) {
                const top = Math.min(row, r), left = Math.min(col, c);
                visit(top, left, flat, moves + 1);
                visit(top + upright, left + flat, flat, moves + 1);
            }
        }
    }
    return -1;
}
