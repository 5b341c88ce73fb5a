#!/usr/bin/env bats
# --path on bench, gate and pivot-gbench.

load common
load gate

# with_route FILE STATEMENT: the example descriptor, which runs STATEMENT after it makes a route.
with_route() {
    cp "$ROOT/tests/fixtures/routes.h" "$ROOT/solvers/examples/plugin.c" .
    printf '#define AFTER_ROUTE %s\n#include "routes.h"\n' "$2" >"$1"
}

@test "a loop in the route code fails the gate with --path, and only then" {
    needs_valgrind
    with_route old.c ''
    with_route new.c 'for (volatile int i = 0; i < 300000; i++) {}'
    run -1 --separate-stderr pivot gate old.c new.c "${SMALL[@]}" --instructions --path --json
    holds '.[0] | .verdict == "slower" and .path and .new - .old > 300000'
    run -0 pivot gate old.c new.c "${SMALL[@]}" --instructions
}

@test "every mode replays the routes of the boards that it times" {
    # The corpus has no board of this size, so only the timing can find these.
    local only='if (pivot_board_rows(board) == 6 && pivot_board_cols(board) == 203)'
    with_route jumps.c "$only path->poses[moves / 2].col += 2"
    with_route long.c "$only path->poses[path->length++] = path->poses[moves]"
    with_route right.c ''
    pivot gen --family open --size 6x203 >wide.txt
    for mode in warm cold process; do
        run -1 --separate-stderr pivot bench bfs right.c jumps.c long.c --path --quick --json \
            --mode $mode --boards wide.txt --out run
        holds 'map(.status) == ["ok", "ok", "wrong", "wrong"]'
        says 'jumps.c: wrong on wide.txt at 6x203, board 1'
        says 'breaks the rules'
        says 'its path should hold'
        [ "$(jq .path run/run.json)" = true ]
    done
}

@test "a contestant that gives no routes is refused" {
    run -2 pivot bench bfs "$ROOT/solvers/examples/solution.py" --path
    says 'solution.py gives only the number of moves'
    run -2 pivot gate cmd:true cmd:false --path
    says 'gives only the number of moves'
    run -2 pivot-gbench "$ROOT/solvers/examples/solution.c" --path
    says 'gives only the number of moves'
}
