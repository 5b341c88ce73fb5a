#!/usr/bin/env bats
# pivot solve. The forms of input are tested in unit/reader*_test.c.

load common

SEVEN=00011/00010/01011/11001/00000

# Open boards of growing size, whose answers all differ.
open_boards() {
    awk -v count="$1" 'BEGIN { row = "0"
        for (n = 0; n < count; n++) { row = row "0"; print 2, length(row); print row; print row } }'
}

@test "every solver answers the judge's example, and -1 where there is no route" {
    for solver in $(pivot list solvers | cut -d ' ' -f 1); do
        run -0 pivot solve --solver "$solver" <<<"$SEVEN"$'\n001/010/100\n00/01'
        [ "$output" = $'7\n-1\n-1' ]
    done
}

@test "files and standard input are read in the order named" {
    echo "$SEVEN" >a.txt
    echo '[[0,0],[0,0]]' >'b c.txt'
    run -0 pivot solve a.txt - 'b c.txt' <<<'000/000'
    [ "$output" = $'7\n2\n1' ]
}

@test "--path, --json and --show give the route" {
    printf '000/110/110\n' >none
    printf '000/100/110\n' >turn
    run -0 pivot solve --path turn none
    [ "$output" = $'3 (0,0,h) (0,1,h) (0,2,v) (1,2,v)\n-1' ]
    run -0 pivot solve --json turn
    [ "$output" = '{"moves":3}' ]
    run -0 pivot solve --json --path turn none
    [ "${lines[0]}" = '{"moves":3,"path":[[0,0,"h"],[0,1,"h"],[0,2,"v"],[1,2,"v"]]}' ]
    [ "${lines[1]}" = '{"moves":-1,"path":[]}' ]
    run -0 pivot solve --show turn
    [ "$output" = $'3\nS S o\n# . G\n# # G' ]
    run -0 pivot solve --show --json turn
    [ "$output" = '{"moves":3,"picture":["S S o","# . G","# # G"]}' ]
}

@test "what --show prints is read back as the same boards" {
    pivot gen --size 2,2x7,6,40 --density 0.1 --count 5 >boards
    pivot gen --size 5,3x6 --family blocked --count 2 >>boards
    pivot gen --size 70 --family serpentine --count 2 >>boards
    pivot solve boards >want
    pivot solve --show boards | pivot solve | cmp - want
    pivot solve --show --path boards | pivot solve | cmp - want
    pivot solve --show --path --json boards | pivot solve | cmp - want
}

@test "--jobs keeps the order, from a file and from a pipe" {
    open_boards 900 >boards
    seq 900 >want
    pivot solve --jobs 4 boards | cmp - want
    open_boards 900 | pivot solve --jobs 4 | cmp - want
    pivot solve --jobs 3 --path boards | cmp - <(pivot solve --path boards)
}

@test "an answer comes while the input is still open" {
    for jobs in 1 3; do
        mkfifo "in$jobs" "out$jobs"
        pivot solve --jobs "$jobs" <"in$jobs" >"out$jobs" 3>&- &
        exec {to}>"in$jobs" {from}<"out$jobs"
        for board in '2 3\n000\n000\n' '[[0,0,0],[0,0,0]]\n' '...\n...\n\n'; do
            printf '%b' "$board" >&"$to"
            read -r -t 60 answer <&"$from"
            [ "$answer" = 2 ]
        done
        exec {to}>&- {from}<&-
        wait $!
    done
}

@test "bad input keeps the answers before it, and names file, line and column" {
    { open_boards 500 && printf '2 2\n00\n0x\n'; } >boards
    for jobs in 1 4; do
        run -2 --separate-stderr pivot solve --jobs "$jobs" boards
        [ "$output" = "$(seq 500)" ]
        says 'boards: line 1503, column 2: a cell is 0 or 1'
    done
}

@test "--input-format settles a doubt" {
    printf '0000\n0000\n\n0000\n0000\n' >boards
    run -2 --separate-stderr pivot solve boards
    [ -z "$output" ]
    says 'line 4, column 1: this can be read two ways'
    run -0 pivot solve --input-format grid boards
    [ "$output" = $'3\n3' ]
}

@test "bad usage and unreadable input exit 2 and say why" {
    run -2 pivot solve missing
    says 'missing: No such file'
    run -2 pivot solve .
    says 'Is a directory'
    run -2 pivot solve </dev/null
    says 'no board'
    run -2 pivot solve --solver nimble
    says "no solver 'nimble'"
    run -2 pivot solve --input-format xml
    says "no format 'xml'"
    run -2 pivot solve --jobs 0
    says '--jobs'
    PIVOT_ISA=mmx run -2 pivot solve <<<"$SEVEN"
    says PIVOT_ISA
}

@test "a full disk or a closed pipe is a failure, even with endless input" {
    run -2 bash -c "echo $SEVEN | pivot solve >/dev/full"
    says 'No space left'
    for jobs in 1 3; do
        yes "$SEVEN" | {
            code=0
            timeout 60 pivot solve --jobs "$jobs" || code=$?
            echo "$code" >status
        } | head -n 1
        [ "$(cat status)" = 2 ]
    done
}

@test "the examples in --help run" {
    pivot solve --help | sed -n 's/^  \(echo .*\)/\1/p' >examples
    run -0 bash -e examples
    says 'S S'
    says '{"moves":2,'
}
