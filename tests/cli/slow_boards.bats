#!/usr/bin/env bats
# The slowest board of a bench run, and its memory.

load common

@test "one slow board in the last round is found, with the command that writes it" {
    # A quick run has six rounds, and round R begins at index 100,000 R with 17 warm-up boards.
    pivot gen --family maze --size 20 --seed 3 --index 600018 >slow.txt
    SLOW_BOARD=$PWD/slow.txt run -0 --separate-stderr pivot bench --quick --json --out run \
        "$ROOT/tests/fixtures/one_slow_board.c" --sizes 20 --workloads maze --seed 3
    holds '.[0] | .max_ns > 1e8 and 0 < .p50_ns and .p50_ns < 1e8'
    sanitized || holds '.[0].memory_bytes > 0'
    read -ra command < <(jq -r '.. | .slowest? // empty' run/run.json)
    "${command[@]}" | cmp - slow.txt
}

@test "a confirmed slow board counts in the ranking and in the gate, and not in median_ns" {
    pivot gen --family maze --size 20 --seed 3 --index 200018 >slow.txt
    export SLOW_BOARD=$PWD/slow.txt
    local slow=slow=$ROOT/tests/fixtures/one_slow_board.c
    run -0 pivot bench "$slow" bfs --quick --out run --sizes 20 --workloads maze --seed 3
    says "slow is very slow on 1 of"
    jq -e '.results[0] | .rare_boards == 1 and .rare_ns > 1e5 and .median_ns < 1e5' run/run.json
    pivot report run --markdown --tables ranking | grep -E '^\| 2 \| slow \| [0-9]{3} µs '
    SLOW_SECONDS=3 run -1 pivot gate bfs "$slow" --quick --sizes 20 --workloads maze --seed 3 --threshold 20
    says "--index 200018"
}

@test "no file of boards is overwritten, whichever --boards names it" {
    echo 00/00 | tee first >second
    run -2 pivot gate bfs auto --boards first --boards second --junit second
    says 'would overwrite second'
}
