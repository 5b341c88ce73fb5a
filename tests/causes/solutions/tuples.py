# A tail and a head in either order, with bounds tested for each cell.
from collections import deque


def solution(board: list) -> int:
    n = len(board)

    def ok(y: int, x: int) -> bool:
        return 0 <= y < n and 0 <= x < n and board[y][x] == 0

    queue = deque([(0, 0, 0, 1, 0)])
    seen = {(0, 0, 0, 1)}

    def push(y1: int, x1: int, y2: int, x2: int, time: int) -> None:
        key = (y1, x1, y2, x2)
        if key not in seen:
            seen.add(key)
            queue.append((y1, x1, y2, x2, time))

    while queue:
        y1, x1, y2, x2, time = queue.popleft()
        if (y1, x1) == (n - 1, n - 1) or (y2, x2) == (n - 1, n - 1):
            return time
        for dy, dx in (0, 1), (1, 0), (-1, 0), (0, -1):
            if ok(y1 + dy, x1 + dx) and ok(y2 + dy, x2 + dx):
                push(y1 + dy, x1 + dx, y2 + dy, x2 + dx, time + 1)
        for d in 1, -1:
            if y1 == y2:
                if ok(y1 + d, x1) and ok(y2 + d, x2):
                    push(y1, x1, y1 + d, x1, time + 1)
                    push(y2, x2, y2 + d, x2, time + 1)
            elif ok(y1, x1 + d) and ok(y2, x2 + d):
                push(y1, x1, y1, x1 + d, time + 1)
                push(y2, x2, y2, x2 + d, time + 1)
    return -1
