#!/usr/bin/env bats
# What pivot gate does about hangs, slow boards and the part of the corpus that it has no time for.
load common

# The two sides are one solution, which reads its faults from OLD_ and from NEW_ variables.
setup_file() {
    for side in OLD NEW; do
        printf '#define PREFIX "%s_"\n#include "%s"\n' $side "$ROOT/tests/fixtures/faulty_solution.c" \
            >"$BATS_FILE_TMPDIR/$side.c"
    done
}

# To save processor time, the old side is wrong, which ends its check, and the new side sleeps, which
# uses up its budget. The verdict and the detail are still the new side's if that has a fault.
gate() {
    run "-$1" --separate-stderr pivot gate "$BATS_FILE_TMPDIR"/{OLD,NEW}.c --sizes 30 \
        --workloads open --json "${@:2}"
}

@test "a hang or a memory overrun that only the new side has fails with that verdict" {
    OLD_WRONG_AT=5 NEW_HANG_AT=7 NEW_SLEEP_MS=20 gate 1 --time-limit 1.2
    holds '.[0] | .verdict == "timeout" and (.detail | test("new side.*more than 1.2 s"))'
    OLD_WRONG_AT=5 NEW_HOG_AT=6 NEW_SLEEP_MS=20 gate 1 --memory-limit 40
    holds '.[0] | .verdict == "memory" and (.detail | test("new side"))'
}

@test "a hang that both sides have hides neither a wrong answer nor another hang" {
    OLD_HANG_UP_TO=7 NEW_HANG_UP_TO=7 NEW_WRONG_AT=12 OLD_WRONG_AT=8 gate 1 --time-limit 0.2
    holds '.[0] | .verdict == "wrong" and (.detail | test("new side"))'
    OLD_HANG_UP_TO=6 NEW_HANG_UP_TO=6 NEW_HANG_AT=9 OLD_WRONG_AT=8 NEW_SLEEP_MS=20 gate 1 --time-limit 0.2
    holds '.[0] | .verdict == "timeout" and (.detail | test("new side"))'
}

@test "a hang that both sides have is a note, and so is the part of the corpus that was left out" {
    OLD_HANG_AT=5 NEW_HANG_AT=5 OLD_WRONG_AT=6 NEW_SLEEP_MS=20 gate 1 --time-limit 0.2 --markdown report.md --junit report.xml
    holds '.[0].detail | test("new side") | not'
    for note in "went over a limit on" "boards of the corpus were not checked"; do
        says "$note"
        grep -q "$note" report.md
        grep -q "$note" report.xml
    done
}

@test "a slow board is not failed for the short limit, but its answer counts" {
    LOG=$PWD/log pivot check "$BATS_FILE_TMPDIR/NEW.c" --shard 1/1000 --jobs 1
    first=$(sed -n '1s/ .*//p' log)
    OLD_WRONG_AT=5 NEW_SLEEP_MS=20 NEW_SLOW_ON=$first gate 1
    holds '.[0].detail | test("new side") | not'
    OLD_WRONG_AT=5 NEW_SLEEP_MS=20 NEW_SLOW_ON=$first NEW_WRONG_ON=$first gate 1
    holds '.[0] | .verdict == "wrong" and (.detail | test("new side"))'
}

@test "a solution that hangs on every board is a timeout, in the gate and in bench" {
    NEW_HANG_UP_TO=100 OLD_WRONG_AT=8 gate 1 --time-limit 1.2 --quick
    holds '.[0] | .verdict == "timeout" and (.detail | test("new side"))'
    NEW_HANG_UP_TO=100 run -1 --separate-stderr pivot bench bfs "$BATS_FILE_TMPDIR/NEW.c" --sizes 5 \
        --workloads open --quick --time-limit 1.2 --json --out run
    holds 'map(.status) == ["ok", "timeout"]'
}

@test "bench says how much of the corpus it had no time for" {
    NEW_SLEEP_MS=5 run -0 pivot bench "$BATS_FILE_TMPDIR/NEW.c" --sizes 5 --workloads open --quick --out run
    says 'boards of the corpus were not checked'
    grep -q 'boards of the corpus were not checked' run/index.html
}
