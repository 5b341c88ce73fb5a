# One visited table for each orientation, and a whole level at a time.
def solution(board: list) -> int:
    n = len(board)
    flat = [[False] * n for _ in range(n)]
    tall = [[False] * n for _ in range(n)]

    def free(r: int, c: int) -> bool:
        return 0 <= r < n and 0 <= c < n and not board[r][c]

    level = [(0, 1, True)]
    flat[0][1] = True
    answer = 0
    while level:
        found = []
        for r, c, lying in level:
            if r == n - 1 and c == n - 1:
                return answer
            if lying:
                if free(r - 1, c - 1) and free(r - 1, c):
                    found += [(r, c, False), (r, c - 1, False), (r - 1, c, True)]
                if free(r + 1, c - 1) and free(r + 1, c):
                    found += [(r + 1, c, False), (r + 1, c - 1, False), (r + 1, c, True)]
                if free(r, c - 2):
                    found.append((r, c - 1, True))
                if free(r, c + 1):
                    found.append((r, c + 1, True))
            else:
                if free(r - 1, c - 1) and free(r, c - 1):
                    found += [(r, c, True), (r - 1, c, True), (r, c - 1, False)]
                if free(r - 1, c + 1) and free(r, c + 1):
                    found += [(r, c + 1, True), (r - 1, c + 1, True), (r, c + 1, False)]
                if free(r - 2, c):
                    found.append((r - 1, c, False))
                if free(r + 1, c):
                    found.append((r + 1, c, False))
        level = []
        for r, c, lying in found:
            table = flat if lying else tall
            if not table[r][c]:
                table[r][c] = True
                level.append((r, c, lying))
        answer += 1
    return -1
