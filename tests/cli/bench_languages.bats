#!/usr/bin/env bats
# pivot bench on solutions in every language, beside the built-ins.
# shellcheck disable=SC2154 # bats sets $output

load common
load languages

# bench STATUS ARGUMENT...: a short run on two boards of side 12.
bench() {
    [[ -e boards ]] || pivot gen --size 12 --count 2 -o boards
    run "-$1" --separate-stderr pivot bench --boards boards --quick --json --out run "${@:2}"
}

# all_timed COUNT MODE
all_timed() {
    holds "length == $1 and all(.mode == \"$2\" and .status == \"ok\" and .median_ns > 0 and
                                .workload == \"boards\" and .boards == 2)"
}

@test "every language is timed warm by default, and as a process if asked" {
    skip_if_sanitized
    for extension in c cpp py js java; do right "내 풀이.$extension"; done
    LC_ALL=C bench 0 ./*.* bfs
    all_timed 6 warm
    LC_ALL=C bench 0 ./*.* bfs --mode process
    all_timed 6 process
}

@test "a command puts a solution and a built-in in process mode, and says so" {
    right a.c
    bench 0 a.c bfs 'cmd:pivot solve'
    all_timed 3 process
    says "because cmd:pivot solve is a command"
}

@test "globals that spoil a second call make the run cold, with the reason" {
    skip_if_sanitized
    write a.py <<<$'seen = set()\ndef solution(board): return least_moves(board, seen)'
    write a.js <<<'const seen = new Set(), solution = board => leastMoves(board, seen);'
    write a.java <<<'class A { static boolean[] seen = new boolean[20000];
        int solution(int[][] board) { return Moves.least(board, seen); } }'
    write a.cpp <<<'int calls;
        int solution(std::vector<std::vector<int>> board) { return least_moves(board) + calls++; }'
    for file in a.*; do
        bench 0 "$file"
        all_timed 1 cold
        says "cold mode, because $file fails when called again"
    done
}

@test "a runtime that hangs is a marked point, and its larger sizes are skipped" {
    right a.js 'while (n == 30 || n == 40) {}'
    run -1 --separate-stderr pivot bench a.js bfs --sizes 20,30,40 --workloads maze --quick \
        --time-limit 0.5 --mode cold --json --out run
    holds 'map(select(.contestant == "a.js") | [.status, .median_ns != null]) ==
           [["ok", true], ["timeout", false], ["skipped", false]]'
    grep -q '>timeout<' run/time-maze.svg
}
