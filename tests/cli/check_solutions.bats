#!/usr/bin/env bats
# pivot check, on a solution with rare faults, state that spoils, or unusual ways to use time.
load common

SOLUTION=$ROOT/tests/fixtures/faulty_solution.c

# A small shard has a small share of the seconds for fresh boards, but always gets 16 of them.
PART=(--shard 1/50 --json --no-shrink)

# The boards of a right run, in their order: a hash, the call's number in its process, and the side.
setup_file() {
    export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache BOARDS=$BATS_FILE_TMPDIR/boards CORPUS RARE
    LOG=$BOARDS pivot check "$SOLUTION" "${PART[@]}" --jobs 1 >"$BATS_FILE_TMPDIR/right"
    CORPUS=$(jq '.boards - .fresh_boards' "$BATS_FILE_TMPDIR/right")
    RARE=$(fresh_board 13)
}

fresh_board() {
    sed -n "$((CORPUS + $1))s/ .*//p" "$BOARDS"
}

check() {
    run "-$1" --separate-stderr pivot check "$SOLUTION" "${PART[@]}" "${@:2}"
}

is_wrong_on_the_rare_board() {
    holds '.[0] | .verdict == "wrong" and .counterexample.origin == "small random board 601"
        and .counterexample.got == .counterexample.expected + 1'
}

open_boards() {
    pivot gen --size 5 --density 0 --count "$1" >open
}

@test "the corpus is solved from fresh state, and fresh boards many to a process" {
    run -0 cat "$BATS_FILE_TMPDIR/right"
    holds ".[0] | .verdict == \"ok\" and .boards == $(wc -l <"$BOARDS") and (has(\"skipped\") | not)"
    [[ $(head -"$CORPUS" "$BOARDS" | cut -d' ' -f2 | sort -u) == 1 ]]
    [[ $(sed -n "$((CORPUS + 13))p" "$BOARDS" | cut -d' ' -f2) == 13 ]]
}

@test "a fault on one fresh board is found with any number of jobs, but not with another seed" {
    WRONG_ON=$RARE check 1 --jobs 1
    is_wrong_on_the_rare_board
    WRONG_ON=$RARE check 1 --jobs 3
    is_wrong_on_the_rare_board
    WRONG_ON=$RARE check 0 --seed 1
}

@test "a crash or a hang among many calls is put down to the right board" {
    CRASH_ON=$RARE check 1
    holds '.[0] | .verdict == "crash" and .counterexample.origin == "small random board 601"'
    HANG_ON=$RARE check 1 --time-limit 0.2
    holds '.[0] | .verdict == "timeout" and .counterexample.origin == "small random board 601"'
}

@test "state that spoils is no fault, and hides none" {
    for spoils in WRONG_IN_CALL=2 CRASH_IN_CALL=5; do
        export "${spoils?}"
        LOG=$PWD/$spoils check 0 --jobs 1
        holds '.[0].repeatable == false'
        # It is not called that often in one process again.
        [[ $(awk -v call="${spoils#*=}" '$2 == call' "./$spoils" | wc -l) == 1 ]]
        WRONG_ON=$RARE check 1
        is_wrong_on_the_rare_board
        unset "${spoils%=*}"
    done
    HANG_IN_CALL=9 run -0 pivot check "$SOLUTION" --shard 1/50 --jobs 1 --time-limit 1000
    says "called many times in one process"
}

@test "a solution that leaks gets a new process in time" {
    LEAKS=1 LOG=$PWD/log check 0 --jobs 1 --shard 1/1000 --memory-limit 600
    holds '.[0].repeatable != false'
    (($(cut -d' ' -f2 log | sort -n | tail -1) < 8))
}

@test "a wrong answer that does not happen when the board is tried again is reported as that" {
    open_boards 1
    touch once
    WRONG_WHILE_FILE=$PWD/once run -1 pivot check "$SOLUTION" --boards open
    says "gave another result when it was tried again"
}

@test "a crash on boards of one size does not hide a rare wrong answer" {
    side=$(head -"$CORPUS" "$BOARDS" | awk -v rare="$(awk "\$1 == $RARE {print \$3; exit}" "$BOARDS")" \
        '$3 != rare && $3 < 10 {print $3; exit}')
    CRASH_AT=$side WRONG_ON=$RARE check 1
    holds '.[0] | .verdict == "wrong" and .also == ["crash"]'
}

@test "a high cost for each process is neither a fault nor a hiding place" {
    FIRST_CALL_MS=60 LOG=$PWD/log check 0 --jobs 1
    holds '.[0] | has("skipped") | not'
    (($(awk '$2 == 1' log | wc -l) < CORPUS / 2))
    last=$(sed -n "${CORPUS}s/ .*//p" "$BOARDS")
    FIRST_CALL_MS=60 WRONG_ON=$last check 1 --jobs 1
    # A large board of the core still gets a fresh state.
    FIRST_CALL_MS=60 WRONG_AT=100 LOG=$PWD/large check 1 --jobs 1 --shard 1/1
    [[ $(awk '$3 == 100 {print $2; exit}' large) == 1 ]]
    FIRST_CALL_MS=60 WRONG_IN_CALL=2 check 0 --jobs 1 --shard 1/200
}

@test "a slow solution is told how many boards were skipped" {
    SLEEP_MS=700 run -0 pivot check "$SOLUTION" --shard 1/50 --jobs 8 --no-shrink
    [[ $output =~ \ [0-9]+\ skipped ]]
    says "boards of the corpus were skipped"
}

@test "waiting for a processor does not count against the time limit" {
    open_boards 6
    cc -DCOMMAND "$SOLUTION" -o command
    core=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
    WORK_MS=50 run -0 taskset -c "$core" pivot check "$SOLUTION" cmd:./command --boards open \
        --jobs 6 --time-limit 0.15
}

@test "sleep counts against the time limit, and so does the work of children" {
    open_boards 1
    cc -DCOMMAND "$SOLUTION" -o command
    for way in SLEEP_MS=600 CHILDREN=4; do
        run -1 --separate-stderr env $way pivot check "$SOLUTION" cmd:./command --boards open \
            --time-limit 0.21 --json --no-shrink
        holds 'map(.verdict) == ["timeout", "timeout"]'
    done
}

@test "a hang is not given a cause that was not seen" {
    open_boards 1
    HANG_AT=7 run -1 pivot check "$SOLUTION" --shard 1/50 --time-limit 0.2
    says "It did not finish the open 7x7 board in 0.2 s"
    [[ $output != *"judge may accept"* && $output != *Projected* && $output != *skipped* ]]
}
