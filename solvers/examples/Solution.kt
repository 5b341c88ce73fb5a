// A right solution to start from: breadth-first search over poses. `pivot check Solution.kt`
import java.util.ArrayDeque

// (row, col) is the robot's top or left cell, and upright is 0 or 1.
data class Pose(val row: Int, val col: Int, val upright: Int, val moves: Int)

class Solution {
    private val steps = listOf(1 to 0, 0 to 1, -1 to 0, 0 to -1)

    fun solution(board: Array<IntArray>): Int {
        val rows = board.size
        val cols = board[0].size
        val seen = Array(2) { Array(rows) { BooleanArray(cols) } }
        val queue = ArrayDeque<Pose>()

        fun isFree(row: Int, col: Int) =
            row in 0 until rows && col in 0 until cols && board[row][col] == 0

        fun visit(row: Int, col: Int, upright: Int, moves: Int) {
            if (!seen[upright][row][col]) {
                seen[upright][row][col] = true
                queue.add(Pose(row, col, upright, moves))
            }
        }

        visit(0, 0, 0, 0)
        while (queue.isNotEmpty()) {
            val (row, col, upright, moves) = queue.remove()
            val flat = 1 - upright
            if (row + upright == rows - 1 && col + flat == cols - 1) return moves
            for ((down, right) in steps) {
                val r = row + down
                val c = col + right
                if (!isFree(r, c) || !isFree(r + upright, c + flat)) continue
                visit(r, c, upright, moves + 1)
                // Room to slide sideways is a free 2x2 block: room to turn about either cell.
                if ((if (upright == 1) right else down) != 0) {
                    val top = minOf(row, r)
                    val left = minOf(col, c)
                    visit(top, left, flat, moves + 1)
                    visit(top + upright, left + flat, flat, moves + 1)
                }
            }
        }
        return -1
    }
}
