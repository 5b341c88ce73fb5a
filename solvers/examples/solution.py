"""A right solution to start from: breadth-first search over poses. `pivot check solution.py`"""
from collections import deque
from typing import Iterator, List, Set, Tuple

Cell = Tuple[int, int]
Pose = Tuple[Cell, Cell]  # the top or left cell first


def neighbours(pose: Pose, free: Set[Cell]) -> Iterator[Pose]:
    a, b = pose
    flat = a[0] == b[0]
    for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
        next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
        if next_a in free and next_b in free:
            yield next_a, next_b
            # Room to slide sideways is a free 2x2 block, which is room to turn about either cell.
            if down if flat else right:
                for pivot, landing in (a, next_a), (b, next_b):
                    yield (pivot, landing) if pivot < landing else (landing, pivot)


def solution(board: List[List[int]]) -> int:
    free = {(r, c) for r, row in enumerate(board) for c, wall in enumerate(row) if not wall}
    goal = len(board) - 1, len(board[0]) - 1
    start = (0, 0), (0, 1)
    moves = {start: 0}
    queue = deque([start])
    while queue:
        pose = queue.popleft()
        if goal in pose:
            return moves[pose]
        for neighbour in neighbours(pose, free):
            if neighbour not in moves:
                moves[neighbour] = moves[pose] + 1
                queue.append(neighbour)
    return -1
