#!/usr/bin/env bats
# --path on bench, gate and pivot-gbench.

load common
load gate

# with_route FILE STATEMENT: the example descriptor, which runs STATEMENT after it makes a route.
with_route() {
    printf '#define AFTER_ROUTE %s\n#include "%s"\n' "$2" "$ROOT/tests/fixtures/routes.h" >"$1"
}

@test "a loop in the route code fails the gate with --path" {
    needs_valgrind
    with_route old.c ''
    with_route new.c 'for (volatile int i = 0; i < 300000; i++) {}'
    run -1 --separate-stderr pivot gate old.c new.c "${SMALL[@]}" --instructions --path --json
    holds '.[0] | .verdict == "slower" and .path and .new - .old > 300000'
}

@test "a contestant that gives no routes is refused" {
    run -2 pivot bench bfs "$ROOT/solvers/examples/solution.py" --path
    says 'solution.py gives only the number of moves'
    run -2 pivot gate cmd:true cmd:false --path
    says 'gives only the number of moves'
    run -2 pivot-gbench cmd:true --path
    says 'gives only the number of moves'
}
