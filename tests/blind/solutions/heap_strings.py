# Dijkstra's algorithm, with sorted cells and a dictionary of string keys.
import heapq


def solution(board: list) -> int:
    n = len(board)
    best = {"0,0,0,1": 0}
    heap = [(0, 0, 0, 0, 1)]
    while heap:
        time, a, b, c, d = heapq.heappop(heap)
        if c == n - 1 and d == n - 1:
            return time
        for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
            na, nb, nc, nd = a + dy, b + dx, c + dy, d + dx
            if na < 0 or nb < 0 or nc >= n or nd >= n:
                continue
            if board[na][nb] == 1 or board[nc][nd] == 1:
                continue
            moves = [(na, nb, nc, nd)]
            if (a == c) == (dx == 0):
                if dy + dx > 0:
                    moves += [(a, b, na, nb), (c, d, nc, nd)]
                else:
                    moves += [(na, nb, a, b), (nc, nd, c, d)]
            for move in moves:
                key = "%d,%d,%d,%d" % move
                if time + 1 < best.get(key, 99999):
                    best[key] = time + 1
                    heapq.heappush(heap, (time + 1, *move))
    return -1
