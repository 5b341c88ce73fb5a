#!/usr/bin/env bats
# Labels, several files, posts, folders and libraries as contestants.
# shellcheck disable=SC2154 # bats sets $stderr
load common
load forms

@test "a folder gives each solution a verdict, and says what it skipped" {
    board
    mkdir -p 반/{민수,ana/node_modules/x,bo,cy,.old}
    py_solution SEVEN 'from numbers_of_mine import SEVEN' >반/민수/풀이.py
    echo 'SEVEN = 7' >반/민수/numbers_of_mine.py
    printf '%s\n' '# Mine' '' '```py' 'def solution(board):' '    return board[9]' '```' >반/ana/post.md
    py_solution 7 | tee 반/ana/node_modules/x/a.py >반/.old/a.py
    c_solution 'seven()' '#include "seven.h"' >반/bo/main.c
    echo 'int seven(void);' >반/bo/seven.h
    echo 'int seven(void) { return 7; }' >반/bo/seven.c
    ln -s nowhere 반/cy/lost.py
    echo 'func solution(_ board: [[Int]]) -> Int { 7 }' >반/cy/a.swift
    echo 'Each of us writes a solution.' >반/README.md
    ln -s .. 반/cy/up
    run -1 --separate-stderr pivot check 반/ "${ONE_BOARD[@]}"
    verdicts 'ana/post.md crash' 'bo/main.c ok' 'cy/lost.py build-error' '민수/풀이.py ok'
    says 'line 5'
    says 'nothing is known about its answers: cannot read 반/cy/lost.py'
    says "check '반/ana/post.md' --boards"
    diff <(grep -o 'skipped [^ ]*' <<<"$stderr") \
        <(printf 'skipped %s\n' 민수/numbers_of_mine.py cy/a.swift .old/a.py)

    run -2 pivot check 반 --junit 반/ana/post.md
    says 'would overwrite'
    run -2 pivot hunt --for time --size 5 반
    says 'is a folder, and exactly one contestant is needed'
    mkdir empty
    run -2 pivot check empty
    says 'no solution in the folder empty'
}

@test "one author's missing toolchain hides no other verdict, and is no success" {
    board
    mkdir -p group/{a,b}
    c_solution 7 >group/a/s.c
    py_solution 7 >group/b/s.py
    CC=./no-compiler run -1 --separate-stderr pivot check group "${ONE_BOARD[@]}"
    verdicts 'a/s.c build-error' 'b/s.py ok'
    says 'no such program'
}

@test "C and C++ files join in any order, under a label" {
    board
    c_solution 'three() + 4' 'int three(void);' >main.c
    echo 'extern "C" int three() { int *p = new int(3), n = *p; delete p; return n; }' >three.cpp
    run -1 --separate-stderr pivot check mixed=three.cpp+main.c main.c "${ONE_BOARD[@]}"
    verdicts 'mixed ok' 'main.c build-error'

    echo 'def solution(board): pass' >a.py
    run -2 pivot check main.c+a.py
    says '+ joins only C and C++'
    run -2 pivot check x=main.c+heap.c
    says 'cannot read heap.c'
    run -2 pivot check x=main.c x=bfs
    says "'x' is given twice"
}

@test "a compiler's message names the post and its line, and no output replaces the post" {
    board
    printf '%s\r\n' 'Notes' '' '~~~' 'int solution(int **b, unsigned long n, unsigned long m)' \
        '{ return typo; }' '~~~' >post.md
    run -1 pivot check post.md --boards board.txt
    says 'post.md:5:'
    run -2 pivot gate old=post.md@HEAD bfs --markdown post.md
    says 'would overwrite'
}

@test "a library exports a descriptor or the C solution, and solve prints what any file answers" {
    board
    cc -shared -fPIC -I "$ROOT/solvers/include" -o plugin.so "$ROOT/solvers/examples/plugin.c"
    c_solution '10 * n + b[1][0]' | cc -shared -fPIC -x c -o own.so -
    echo 'not a library' >text.so
    run -1 --separate-stderr pivot check plugin.so text.so "${ONE_BOARD[@]}"
    verdicts 'plugin.so ok' 'text.so build-error'

    run -0 pivot solve --solver own.so --jobs 2 <<<$'000/100/000\n00/00'
    [ "$output" = $'31\n20' ]
    run -0 pivot solve --solver mine=plugin.so --path <<<$'0000/1100/1110\n000/111'
    [ "$output" = $'4 (0,0,h) (0,1,h) (0,2,h) (0,3,v) (1,3,v)\n-1' ]
    run -2 pivot solve --solver own.so --show board.txt
    says 'gives only the number of moves'
    py_solution '6 // (len(board) - 2)' >my.py
    run -1 --separate-stderr pivot solve --solver my.py <<<$'000/000/000\n00/00\n000/000/000'
    [ "$output" = 6 ]
    says 'my.py: crash: ZeroDivisionError'
}
