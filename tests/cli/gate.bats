#!/usr/bin/env bats
# pivot gate. No test here depends on how long anything takes.
load common
load gate

@test "faster but wrong fails, though it is right on the boards that are timed" {
    run -1 --separate-stderr pivot gate "$ROOT/solvers/examples/solution.c" \
        "$ROOT/solvers/specimens/no_diagonal.c" --workloads open --json
    holds 'length == 1 and (.[0] | .verdict == "wrong" and (.detail | test("new side.*expected")))'
}

@test "the time gate links each side afresh for every sample" {
    planted old.c 0
    cat >cc <<'END'
#!/usr/bin/env bash
for word; do [[ $word == *.ld ]] && cksum <"$word" >>"$LINKS"; done
exec cc "$@"
END
    chmod +x cc
    CC=$PWD/cc LINKS=$PWD/links run -0 --separate-stderr \
        pivot gate old.c old.c "${SMALL[@]}" --threshold 100000 --json
    holds ".[0] | .verdict != \"undecided\" and .samples >= 7 and 2 * .samples == $(sort -u links | wc -l)"
    [[ ${stderr:-} != *"could not be linked"* ]]
}

@test "with too little time it exits 3 and says so" {
    planted old.c 0
    run -3 pivot gate old.c old.c "${SMALL[@]}" --seconds 0.001
    says undecided
    says "too few to bound"
}

@test "a solution that spoils its globals is gated with one call a process" {
    planted old.c 0
    printf '%s\n' '#define solution once' '#include "planted.h"' '#undef solution' 'static int calls;' \
        'int solution(int **b, size_t r, size_t c) { return once(b, r, c) + calls++; }' >new.c
    run -0 pivot gate old.c new.c "${SMALL[@]}" --threshold 100000
    says "each process solves one board"
}

@test "bad usage names its cause" {
    run -2 pivot gate bfs
    says "name two contestants"
    run -2 pivot gate bfs cmd:true "${SMALL[@]}"
    says "another cmd:"
    run -2 pivot gate bfs "$ROOT/solvers/examples/solution.py" --instructions "${SMALL[@]}"
    says "solution.py is neither"
    run -2 pivot gate bfs "$ROOT/solvers/examples/solution.c" --sizes 101 --workloads open
    says "the judge would not give"
}
