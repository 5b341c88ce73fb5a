#!/usr/bin/env bats
# What pivot check advises must be true, for faults that look like others.

load common

# search NAME: a Python solution whose body, on standard input, may use `moves`, `start` and `goal`.
search() {
    cat >"$1" <<'END'
import sys
sys.setrecursionlimit(50000)
def solution(board):
    n = len(board)
    free = lambda y, x: 0 <= y < n and 0 <= x < n and not board[y][x]
    def moves(pose):
        (y, x), (v, w) = pose
        for dy, dx in (1, 0), (0, -1), (0, 1), (-1, 0):
            if free(y + dy, x + dx) and free(v + dy, w + dx):
                yield (y + dy, x + dx), (v + dy, w + dx)
                if (y == v) == (dx == 0):
                    for r, c in pose:
                        yield tuple(sorted([(r, c), (r + dy, c + dx)]))
    start, goal = ((0, 0), (0, 1)), (n - 1, n - 1)
END
    sed 's/^/    /' >>"$1"
}

shown() { output=$(tr -s ' \n' ' ' <<<"$output"); }

@test "a depth-first search is told so, even if it takes the best of its arrivals" {
    search my.py <<'END'
seen, best = {start}, [10**9]
def go(pose, count):
    for new in moves(pose):
        if goal in new:
            best[0] = min(best[0], count + 1)
        elif new not in seen:
            seen.add(new)
            go(new, count + 1)
go(start, 0)
return best[0]
END
    run -1 pivot check my.py --json
    holds '.[0].cause.names == ["search-order"]'
}

@test "a count that grows with the search is not called a depth-first search" {
    search my.py <<'END'
todo = [(start, 0)]
seen = {start}
for taken, (pose, count) in enumerate(todo):
    if goal in pose:
        return count + (taken - count) // 7
    for new in moves(pose):
        if new not in seen:
            seen.add(new)
            todo.append((new, count + 1))
END
    run -1 pivot check my.py --json
    holds '.[0] | .verdict == "wrong" and .cause.names != ["search-order"]'
}

@test "a missing diagonal test is not told from a robot of one cell, since the answers are the same" {
    run -1 pivot check "$ROOT/solvers/specimens/no_diagonal.c" --json
    holds '.[0].diagnosis | contains("diagonal") and contains("single cell")'
}

@test "an unfilled template is told what it returns, and not sent to the sanitizers" {
    echo 'int solution(int **board, unsigned long n, unsigned long m) { return 0; }' >my.c
    run -1 pivot check my.c
    shown
    says "only returns 0. It gives the same answer on every board."
    [[ $output != *--sanitize* ]]
}

@test "the end of a trace is not taken for a printed answer" {
    echo 00000/00000/00000/00000/00000 >board
    echo 'def solution(board): print("layer", 9)' >trace.py
    echo 'def solution(board): print("answer:", 7)' >right.py
    echo 'def solution(board): print(9)' >alone.py
    run -1 pivot check trace.py right.py alone.py --boards board --no-shrink --json
    holds 'map(.detail | contains("not print")) == [false, true, true]'
}

@test "a missing import and a wrong extension are named as causes" {
    sed '1i import mine.Printer;' "$ROOT/solvers/examples/Solution.java" >unused.java
    printf 'import mine.Grid;\nclass Solution { int solution(int[][] b) { return Grid.of(b); } }\n' >used.java
    cp "$ROOT/solvers/examples/solution.cpp" cpp.java
    cp "$ROOT/solvers/examples/Solution.java" java.py
    echo 'int solution(int **b, unsigned long n, unsigned long m) { return oops; }' >c.cpp
    echo 'int solution(int **queue, unsigned long n, unsigned long m) { return queue < oops; }' >slip.c
    printf 'def solution(board)\n    return 1\nprint(solution([[0] * 5] * 5))\n' >slip.py
    run -1 pivot check unused.java used.java cpp.java java.py c.cpp slip.c slip.py --json
    holds 'map(.detail | split("\n")[0]) | (.[0] | test("mine.Printer.*nothing uses that"))
           and (.[1] | test("mine.Grid.*correct the name")) and (.[2] | test("^cause: it looks like C\\+\\+.*\\.cpp$"))
           and (.[3] | test("looks like Java")) and (.[4:] | any(test("looks like")) | not)'
}

@test "if the wrong answer needs a large board, a small board of another failure is drawn" {
    sed 's/^int solution(/int right(/' "$ROOT/solvers/examples/solution.c" >my.c
    echo 'int solution(int **b, size_t n, size_t m) { if (n == 12 || n == 13) abort(); return right(b, n, m) + (n > 30); }' >>my.c
    run -1 pivot check my.c
    [[ $output == *"wrong"*"31x31"*"also crash"*"12x12"*"S S "* && $output != *"right on the smaller"* ]]
}

@test "a small failing board is found although the first one has no small form" {
    sed 's/^int solution(/int right(/' "$ROOT/solvers/examples/solution.c" >my.c
    echo 'int solution(int **b, size_t n, size_t m) { int a = right(b, n, m); return a + (n == 100 || (n == 9 && a == 19)); }' >>my.c
    run -1 pivot check my.c --json
    holds '.[0].counterexample | (.board | length) == 9 and .expected == 19'
}

@test "a right solution near the time limit is told its slowest time and board" {
    printf 'import time\ndef solution(board):\n    time.sleep(0.6 * (len(board) == 6))\n    return 2 * len(board) - 3\n' >my.py
    pivot gen --family open --size 5,6,7 >boards
    run -0 pivot check my.py --boards boards --time-limit 5
    shown
    [[ $output =~ "slowest time was "[0-9.]+\ m?"s, on a board of 6x6 (board 2 of yours)" ]]
}

@test "a runtime that fails under ulimit -v is not called broken, and its own reason is shown" {
    sanitized && skip "the sanitizers need more address space"
    mkdir bin
    printf '#!/bin/sh\necho "Could not reserve the heap"; exit 1\n' >bin/java
    chmod +x bin/java
    run -2 bash -c "ulimit -v 4000000; PATH=\$PWD/bin:\$PATH pivot check '$ROOT/solvers/examples/Solution.java'"
    says "ulimit -v"
    says "Could not reserve the heap"
}

@test "a clone that converts line ends, as on Windows, has scripts that start" {
    git init -q origin
    cp "$ROOT/.gitattributes" "$ROOT/scripts/packages" origin
    git -C origin add .
    git -C origin -c user.name=t -c user.email=t@example.com commit -qm start
    git -c core.autocrlf=true clone -q origin clone
    cmp origin/packages clone/packages
}
