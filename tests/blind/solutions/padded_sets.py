# A padded board, and each pose as a set of two cells.
from collections import deque


def neighbours(pose: frozenset, grid: list) -> list:
    (x1, y1), (x2, y2) = pose
    result = []
    for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
        if grid[x1 + dx][y1 + dy] == 0 and grid[x2 + dx][y2 + dy] == 0:
            result.append({(x1 + dx, y1 + dy), (x2 + dx, y2 + dy)})
    for i in -1, 1:
        if x1 == x2 and grid[x1 + i][y1] == 0 and grid[x2 + i][y2] == 0:
            result.append({(x1, y1), (x1 + i, y1)})
            result.append({(x2, y2), (x2 + i, y2)})
        if y1 == y2 and grid[x1][y1 + i] == 0 and grid[x2][y2 + i] == 0:
            result.append({(x1, y1), (x1, y1 + i)})
            result.append({(x2, y2), (x2, y2 + i)})
    return result


def solution(board: list) -> int:
    n = len(board)
    grid = [[1] * (n + 2)] + [[1] + row + [1] for row in board] + [[1] * (n + 2)]
    start = frozenset({(1, 1), (1, 2)})
    queue = deque([(start, 0)])
    visited = {start}
    while queue:
        pose, cost = queue.popleft()
        if (n, n) in pose:
            return cost
        for cells in neighbours(pose, grid):
            if cells not in visited:
                visited.add(frozenset(cells))
                queue.append((frozenset(cells), cost + 1))
    return 0
