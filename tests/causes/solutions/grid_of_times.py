# The top or left cell as the anchor, a table of times, and a list of cells for each move.
FLAT, UPRIGHT = 0, 1
MOVES = [
    [(0, 1, FLAT, [(0, 2)]), (0, -1, FLAT, [(0, -1)]),
     (1, 0, FLAT, [(1, 0), (1, 1)]), (-1, 0, FLAT, [(-1, 0), (-1, 1)]),
     (0, 0, UPRIGHT, [(1, 0), (1, 1)]), (0, 1, UPRIGHT, [(1, 1), (1, 0)]),
     (-1, 0, UPRIGHT, [(-1, 0), (-1, 1)]), (-1, 1, UPRIGHT, [(-1, 1), (-1, 0)])],
    [(0, 1, UPRIGHT, [(0, 1), (1, 1)]), (0, -1, UPRIGHT, [(0, -1), (1, -1)]),
     (1, 0, UPRIGHT, [(2, 0)]), (-1, 0, UPRIGHT, [(-1, 0)]),
     (0, 0, FLAT, [(0, 1), (1, 1)]), (1, 0, FLAT, [(1, 1), (0, 1)]),
     (0, -1, FLAT, [(0, -1), (1, -1)]), (1, -1, FLAT, [(1, -1), (0, -1)])],
]


def solution(board: list) -> int:
    n = len(board)
    times = {(0, 0, FLAT): 0}
    todo = [(0, 0, FLAT)]
    for r, c, way in todo:
        now = times[r, c, way]
        if r + c == 2 * n - 3:
            return now
        for dr, dc, new_way, cells in MOVES[way]:
            spots = [(r + y, c + x) for y, x in cells]
            if any(min(y, x) < 0 or max(y, x) >= n for y, x in spots):
                continue
            if any(board[y][x] for y, x in spots):
                continue
            pose = (r + dr, c + dc, new_way)
            if pose in times:
                continue
            times[pose] = now + 1
            todo.append(pose)
    return -1
