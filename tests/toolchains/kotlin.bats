#!/usr/bin/env bats
# Kotlin, on the Java runner.

load ../cli/common
load ../cli/languages

EXAMPLE=$ROOT/solvers/examples/Solution.kt

@test "the example is right, and is timed in every mode" {
    run -0 --separate-stderr pivot check "$EXAMPLE" --json --shard 1/53 --jobs 1
    holds '.[0] | .verdict == "ok" and .fresh_boards > 1 and .repeatable != false'
    for mode in warm cold process; do
        run -0 --separate-stderr pivot bench "$EXAMPLE" --mode $mode --quick --sizes 8 \
            --workloads open --json --out $mode
        holds "length == 1 and .[0].status == \"ok\" and .[0].mode == \"$mode\""
    done
    jq -e '.builds[0] | .language == "Kotlin" and (.version | test("^[0-9.]+"))' warm/run.json
}

@test "the function may be at the top level or in an object, and each board gets fresh state" {
    { echo 'package kakao.blind' &&
        sed 's/^class Solution.*/var calls = 0/; $d; s/val rows = /check(calls++ == 0); &/' "$EXAMPLE"; } >'블록 이동.kt'
    sed 's/^class Solution/object Blocks/' "$EXAMPLE" >object.kt
    all_ok '블록 이동.kt' object.kt
}

@test "an error names the file and its line, and a failing board is given in Kotlin" {
    printf 'fun solution(board: Array<IntArray>): Int {\n    return oops\n}\n' >error.kt
    printf 'fun solution(board: Array<IntArray>): Int {\n    return listOf(1).drop(1).first()\n}\n' >crash.kt
    check 1 error.kt crash.kt
    found error.kt build-error "error.kt:2:.*oops"
    found crash.kt crash "(?s)NoSuchElementException.*at line 2: return listOf"

    run -1 pivot check crash.kt --boards boards
    sed -n '/val board = arrayOf(/,/^ *)$/p' <<<"$output" >literal
    pivot solve literal
    cat "$EXAMPLE" literal >pasted.kt
    all_ok pasted.kt
}

@test "a kotlinc that is missing or broken gives no verdict" {
    mkdir bin
    run -2 env PATH="$PWD/bin" "$PIVOT_BUILD/pivot" check "$EXAMPLE"
    says "package kotlin"
    printf '#!/bin/sh\necho no compiler >&2; exit 1\n' >bin/kotlinc
    chmod +x bin/kotlinc
    run -2 env PATH="$PWD/bin:$PATH" pivot check "$EXAMPLE"
    says "kotlinc does not work here"
}
