#!/usr/bin/env bats
# pivot gate. No test here depends on how long anything takes.
load common
load gate

@test "faster but wrong fails, though it is right on the boards that are timed" {
    run -1 --separate-stderr pivot gate "$ROOT/solvers/examples/solution.c" \
        "$ROOT/solvers/specimens/no_diagonal.c" --workloads open --json
    holds 'length == 1 and (.[0] | .verdict == "wrong" and (.detail | test("new side.*expected")))'
}

@test "the time gate links each side afresh for every sample, in four shifts" {
    planted old.c 0
    link_logger
    CC=$PWD/cc run -0 --separate-stderr \
        pivot gate old.c old.c "${SMALL[@]}" --threshold 100000 --json
    holds ".[0] | .verdict != \"undecided\" and .samples >= 7 and 8 * .samples + 2 == $(sort -u links | wc -l)"
    [[ ${stderr:-} != *"could not be linked"* ]]
}

# extra FILE STATEMENT: the planted solution, after the statement.
extra() {
    printf '%s\n' '#define solution plain' '#include "planted.h"' '#undef solution' 'static int calls;' \
        "int solution(int **b, size_t n, size_t c) { $2; return plain(b, n, c); }" >"$1"
}

@test "a hundredfold slowdown fails, and the reverse is faster" {
    planted old.c 0
    extra new.c 'for (volatile int i = 0; i < 99 && n == 30; i++) plain(b, n, c)'
    run -1 --separate-stderr pivot gate old.c new.c "${SMALL[@]}" --threshold 300 --json
    holds '.[0] | .verdict == "slower" and .low_percent > 300 and .new > 4 * .old'
    run -0 pivot gate new.c old.c "${SMALL[@]}" --threshold 75
    says "Passed: 0 slower, 1 faster, 0 same."
}

@test "cold mode gates the first call, which warm mode leaves out" {
    planted old.c 0
    extra new.c 'if (!calls++ && n == 30) for (volatile int i = 0; i < 150; i++) plain(b, n, c)'
    run -1 --separate-stderr pivot gate old.c new.c "${SMALL[@]}" --threshold 200 --mode cold --json
    holds '.[0] | .verdict == "slower" and .mode == "cold"'
    run -0 pivot gate old.c new.c "${SMALL[@]}" --threshold 300
}

@test "remembered answers do not pass as faster" {
    planted old.c 0
    extra new.c 'static unsigned long keys[4096]; static int known[4096]; unsigned long key = n;
        for (size_t i = 0; i < n * n; i++) key = key * 1000003 + b[i / n][i % n];
        const int slot = key % 4093;
        if (keys[slot] == key) return known[slot];
        for (volatile int i = 0; i < 4; i++) known[slot] = plain(b, n, c);
        keys[slot] = key'
    run -1 --separate-stderr pivot gate old.c new.c --quick --sizes 30 --workloads maze --threshold 120 --json
    holds '.[0] | .verdict == "slower" and .mode == "warm"'
    run -2 pivot gate old.c new.c --quick --sizes 30 --workloads open --mode warm
    says "new.c remembers its answers"
}

@test "without --base, a wrong old side fails too" {
    run -1 pivot gate "$ROOT/solvers/specimens/no_diagonal.c" bfs "${SMALL[@]}"
    says "The old side: wrong"
}

@test "with too little time it exits 3 and says so" {
    planted old.c 0
    run -3 pivot gate old.c old.c "${SMALL[@]}" --seconds 0.001
    says undecided
    says "too few to bound"
}

@test "a solution whose state runs out, however late, is gated in cold mode" {
    planted old.c 0
    extra new.c 'if (++calls > 150) return 0'
    run -0 pivot gate old.c new.c "${SMALL[@]}" --threshold 100000
    says "cold mode, because new.c fails when called again"
}

@test "bad usage names its cause" {
    run -2 pivot gate bfs
    says "name two contestants"
    run -2 pivot gate bfs cmd:true "${SMALL[@]}"
    says "another cmd:"
    run -2 pivot gate bfs "$ROOT/solvers/examples/solution.py" --instructions "${SMALL[@]}"
    says "solution.py is neither"
    run -2 pivot gate bfs "$ROOT/solvers/examples/solution.c" --sizes 101 --workloads open
    says "only the judge's boards"
}

@test "work that is handed to the solution's own thread or process is not taken for a busy machine" {
    cp "$ROOT"/tests/fixtures/{timed_solution.h,handed_over.h} .
    printf '#include "timed_solution.h"\nint solution(int **b, size_t n, size_t m) { return least_moves(b, n); }\n' >plain.c
    echo '#include "handed_over.h"' >thread.c
    printf '#define IN_A_PROCESS\n#include "handed_over.h"\n' >process.c
    # On one processor the caller must wait for its worker.
    local first
    first=$(taskset -pc $$ | grep -o ': [0-9]*')
    for file in thread.c process.c; do
        run -1 taskset -c "${first#: }" pivot gate plain.c $file --quick --sizes 60 --workloads uniform:0.20
        says 'Failed: slower'
    done
}
