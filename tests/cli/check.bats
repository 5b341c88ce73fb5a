#!/usr/bin/env bats
# pivot check, on the built-ins and on solver descriptors.
load common

# check_fault NAME [OPTION...] checks the plugin that has this fault, and expects it to fail.
check_fault() {
    CFLAGS=-DFAULT=$1 run -1 --separate-stderr \
        pivot check "$ROOT/tests/fixtures/faulty_plugin.c" --json "${@:2}"
}

@test "every built-in passes the corpus" {
    run -0 --separate-stderr pivot check --json
    [[ $(jq -r .contestant <<<"$output") == "$(pivot list solvers | cut -d' ' -f1)" ]]
    holds 'all(.verdict == "ok" and .boards > 1000 and .fresh_boards == 0)'
}

@test "a plugin with no fault passes" {
    run -0 --separate-stderr pivot check "$ROOT/tests/fixtures/faulty_plugin.c" --json --shard 1/21
    holds '.[0] | .contestant == "faulty_plugin.c" and .verdict == "ok" and .fresh_boards > 0'
}

@test "a wrong solver fails, with a board on which it is wrong" {
    run -1 --separate-stderr pivot check bfs "$ROOT/tests/fixtures/wrong_plugin.c" --json --shard 1/7
    holds 'map(.verdict) == ["ok", "wrong"] and (.[1].counterexample | .got < .expected)'
    tail -1 <<<"$output" >line
    [[ $(jq -c .counterexample.board line | pivot solve --solver reference) == "$(jq .counterexample.expected line)" ]]
}

@test "a right answer with a false path is wrong" {
    check_fault BAD_STEP --no-shrink
    holds '.[0] | .verdict == "wrong" and (.detail | test("move 1, .* breaks the rules"))'
    check_fault SHORT_PATH --no-shrink
    holds '.[0] | .verdict == "wrong" and (.detail | test("its path should hold"))'
}

@test "a solver must not trust or overrun its workspace" {
    check_fault TRUSTS_WORKSPACE --no-shrink
    holds '.[0].verdict == "wrong"'
    check_fault OVERRUNS_WORKSPACE --shard 1/80 --no-shrink
    holds '.[0] | .verdict == "crash" and (.detail | test("wrote outside .* workspace"))'
    check_fault OVERRUNS_PATH --shard 1/80 --no-shrink
    holds '.[0] | .verdict == "crash" and (.detail | test("outside the path"))'
    check_fault CHANGES_BOARD --shard 1/80 --no-shrink
    holds '.[0] | .verdict == "crash" and (.detail | test("wrote to the board"))'
}

@test "vector paths other than the widest are checked too" {
    check_fault WRONG_ON_SCALAR --no-shrink
    holds '.[0].verdict == "wrong"'
}

@test "the corpus has unsolvable boards, rectangles and word boundaries" {
    check_fault WRONG_WHEN_BLOCKED --no-shrink --shard 1/11
    holds '.[0].counterexample.expected == -1'
    check_fault WRONG_ON_RECTANGLES --shard 1/11
    holds '.[0].counterexample.board | length > (.[0] | length)'
    check_fault WRONG_PAST_A_WORD --shard 1/11
    holds '.[0].counterexample.board[0] | length == 129'
}

@test "an error, a crash, an exit and a hang are each put down to the right board" {
    { pivot gen --size 5 --count 20 && pivot gen --size 6 --count 100 --density 0.3; } >boards
    for fault in RETURNS_ERROR:no-answer CRASHES:crash EXITS:no-answer HANGS:timeout; do
        check_fault "${fault%:*}" --boards boards --time-limit 0.2 --shard 1/2 --no-shrink
        holds ".[0].verdict == \"${fault#*:}\""
        holds '.[0].counterexample | (.board | length) == 6 and .expected > 9 and .got == null'
    done
}

@test "a plugin that does not compile or load is a build error" {
    echo 'int pivot_plugin = oops;' >broken.c
    run -1 pivot check broken.c
    says build-error
    says oops
    sed 's/= PIVOT_INTERFACE_VERSION/= 99/' "$ROOT/tests/fixtures/wrong_plugin.c" >future.c
    run -1 pivot check future.c
    says build-error
    says interface_version
}

@test "an exhaustive check covers every board and counts the answers" {
    run -0 --separate-stderr pivot check bfs --exhaustive 2x3 --json
    # With (0,2) free the robot slides and turns, or drops and slides; (1,1) must be free.
    holds '.[0] | .boards == 8 and .census == {boards: 8, solvable: 3, answers: {"2": 3}}'
    run -0 pivot check --exhaustive 4
    says "of 8,192"
}

@test "shards are disjoint and add up to the whole" {
    for shard in 1 2 3; do pivot check bfs --exhaustive 4 --shard $shard/3 --json; done >parts
    run -0 --separate-stderr pivot check bfs --exhaustive 4 --json
    holds ".[0].census | .boards == $(jq -s 'map(.boards) | add' parts) and
                         .solvable == $(jq -s 'map(.census.solvable) | add' parts)"
}

@test "the failing board does not depend on the number of jobs" {
    run -1 --separate-stderr pivot check "$ROOT/tests/fixtures/wrong_plugin.c" --json --jobs 1
    alone=$(jq -c .counterexample <<<"$output")
    run -1 --separate-stderr pivot check "$ROOT/tests/fixtures/wrong_plugin.c" --json --jobs 5
    holds ".[0].counterexample == $alone"
}

@test "the corpus is shared out among shards, and stress goes beyond it" {
    boards() { pivot check bfs --json "$@" | jq .boards; }
    (($(boards --shard 1/80) + $(boards --shard 41/80) == $(boards --shard 1/40)))
    (($(boards --shard 1/40 --seconds 0.1) > $(boards --shard 1/40)))
}

@test "the JUnit report has a case for each contestant, with names as text" {
    cp "$ROOT/tests/fixtures/wrong_plugin.c" '<a&b>".c'
    run -1 pivot check bfs '<a&b>".c' --shard 1/9 --junit report.xml
    [[ $(xmllint --xpath 'concat(//testsuite/@tests, //testsuite/@failures)' report.xml) == 21 ]]
    [[ $(xmllint --xpath 'string(//testcase[failure/@message="wrong"]/@name)' report.xml) == '<a&b>".c' ]]
    run -2 pivot check bfs --junit missing/report.xml
    says "cannot write missing/report.xml"
}

@test "checking nothing is never a pass" {
    pivot gen --size 5 --count 2 >two
    run -2 pivot check bfs --boards two --shard 3/3
    says "shard is empty"
    : >empty
    run -2 pivot check bfs --boards empty
    says "no board"
}

@test "bad usage names its cause" {
    run -2 pivot check nonesuch
    says "neither a file nor a solver"
    run -2 pivot check missing.c
    says "cannot read missing.c"
    run -2 pivot check --shard 0/2
    says "from 1 to 2"
    run -2 pivot check --exhaustive 7
    says "at most 42 cells"
    run -2 pivot check --time-limit nan
    says "--time-limit takes a number"
    PIVOT_ISA=mmx run -2 pivot check
    says "not a vector path"
}

@test "a result that cannot be written is a failure" {
    run -2 bash -c 'pivot check bfs --exhaustive 3 >/dev/full'
    says "No space left"
}
