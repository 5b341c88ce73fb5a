#!/usr/bin/env bats
# pivot gen

load common

setup_file() {
    export EXPORT=$BATS_FILE_TMPDIR/new/cases
    pivot gen --corpus "$EXPORT" -j 1 2>"$BATS_FILE_TMPDIR/message"
}

# refused TEXT ARGUMENT...: pivot gen exits with 2, says TEXT and writes no board.
refused() {
    run -2 --separate-stderr pivot gen "${@:2}"
    says "$1"
    [ -z "$output" ]
}

@test "the default is one scatter board at 0.30 from seed 0, as a grid" {
    run -0 pivot gen --size 5
    [ "$output" = "$(printf '%s\n' '5 5' 00000 00101 10011 00011 10000)" ]
    [ "$output" = "$(pivot gen --size 5x5 --family scatter --density .3 --seed 0 --index 0)" ]
}

@test "a workload is a family and a density" {
    pivot gen --size 20 --family uniform:0.2 >a
    pivot gen --size 20 --density 0.20 --family uniform >b
    cmp a b
    [ "$(tail -n +2 a | tr -cd 1 | wc -c)" -eq 80 ]
}

@test "each size gets its boards, in the order given" {
    pivot gen --size 9,5x7 --size 10..16:3 --count 2 --format json >boards
    run -0 jq -j '"\(length)x\(.[0] | length) "' boards
    [ "$output" = "9x9 9x9 5x7 5x7 10x10 10x10 13x13 13x13 16x16 16x16 " ]
}

@test "a board is the same alone as among others" {
    pivot gen --size 6,12 --seed 9 --index 100 --count 500 --format json | sed -n 932p >among
    pivot gen --size 12 --seed 9 --index 531 --format json | cmp - among
}

@test "the seed and the index use all 64 bits" {
    for option in --seed --index; do
        for value in 1 4294967297 18446744073709551615; do
            pivot gen --size 12 --format json "$option" "$value"
        done
    done >boards
    [ "$(sort -u boards | wc -l)" -eq 6 ]
}

@test "every format holds the same cells" {
    cells=$(pivot gen --size 7x9 | tail -n +2 | tr -cd 01)
    [ "${#cells}" -eq 63 ]
    [ "$(pivot gen --size 7x9 --format spaced | tail -n +2 | tr -cd 01)" = "$cells" ]
    for format in json braces art; do
        [ "$(pivot gen --size 7x9 --format "$format" | tr '.#' 01 | tr -cd 01)" = "$cells" ]
    done
}

@test "-o writes what standard output would get, and - is standard output" {
    pivot gen --size 5 -o boards
    run -0 pivot gen --size 30 --count 20 -o boards
    [ -z "$output" ]
    pivot gen --size 30 --count 20 -o - | cmp - boards
    [ "$(ls -A)" = boards ]
}

@test "a refusal part of the way through leaves the old file" {
    pivot gen --size 5 -o boards
    pivot gen --size 200 --density 0.975 >/dev/null
    refused "at 100x100" --size 200,100 --density 0.975 -o boards
    pivot gen --size 5 | cmp - boards
    [ "$(ls -A)" = boards ]
}

@test "a board that cannot be made is named by its index, unless it is the first" {
    refused "gen: at index 12: scatter:0.921" --size 30 --density 0.921 --index 11 --count 2 -o boards
    refused "gen: scatter:0.921" --size 30 --density 0.921 --index 12
}

@test "a write that fails part of the way through leaves the old file" {
    pivot gen --size 5 -o boards
    run -2 bash -c 'ulimit -f 20 && exec pivot gen --size 100 --count 50 -o boards'
    says "cannot write boards: File too large"
    pivot gen --size 5 | cmp - boards
    [ "$(ls -A)" = boards ]
}

@test "being killed leaves the old file" {
    pivot gen --size 5 -o boards
    run -137 timeout -s KILL 0.3 pivot gen --size 100 --density 0.9 --count 1000000000 -o boards
    pivot gen --size 5 | cmp - boards
}

@test "a full disk is an error" {
    run -2 bash -c 'pivot gen --size 5 >/dev/full'
    says "No space left on device"
}

@test "an endless run streams, and fails once its reader has gone" {
    run -2 bash -o pipefail -c 'pivot gen --size 5 --count 18446744073709551615 | head -n 1'
    [ "$output" = "5 5" ]
}

@test "a size that cannot work is refused before any board is written" {
    refused "each side must be from 5 to 1024" --size 9,4 --family maze
    refused "a solvable board has at most 15" --size 100,5 --density 0.9
}

@test "the density that a refusal advises works" {
    refused "would work" --size 30 --density 0.95 --seed 3
    [[ ${stderr:-} =~ \;\ (scatter:[0-9.]+) ]]
    pivot gen --size 30 --seed 3 --family "${BASH_REMATCH[1]}" >board
}

@test "bad usage is refused with its cause" {
    refused "--size is required"
    refused "sizes go after --size" 20
    refused "is not a size" --size 5y5
    refused "limit of 1024" --size 1025
    refused "the families are scatter, uniform" --size 5 --family cave
    refused "maze takes no density" --size 5 --family maze --density 0.3
    refused "given twice" --size 5 --family uniform:0.1 --density 0.2
    refused "above 1" --size 5 --density 30
    refused "not a decimal" --size 5 --density -0.1
    refused "--seed takes a whole number" --size 5 --seed -1
    refused "--count takes a whole number" --size 5 --count 0
    refused "--jobs takes a whole number" --size 5 --jobs 0
    refused "past the last index" --size 5 --index 18446744073709551615 --count 2
    refused "or svg, not 'png'" --size 5 --format png
    refused "cannot write missing/boards" --size 5 -o missing/boards
}

@test "the list of families says which is never solvable" {
    run -0 pivot list families
    [ "$(grep 'never solvable' <<<"$output" | cut -d' ' -f1)" = blocked ]
    [ "$(pivot gen --size 2,9,40 --family blocked | pivot solve | sort -u)" = -1 ]
}

@test "--min-moves gives up with advice that works, and leaves the old file" {
    pivot gen --size 5 -o boards
    refused "none of the 256 longest boards" --size 6 --family longest --min-moves 99 -o boards
    pivot gen --size 5 | cmp - boards
    refused "--family longest reaches" --size 200 --family rooms --min-moves 30000
    [[ $stderr =~ --min-moves\ ([0-9]+)\ would\ keep\ index\ ([0-9]+) ]]
    moves=${BASH_REMATCH[1]} index=${BASH_REMATCH[2]}
    pivot gen --size 200 --family rooms --min-moves "$moves" >kept
    pivot gen --size 200 --family rooms --index "$index" | cmp - kept
    [ "$(pivot solve kept)" -eq "$moves" ]
}

@test "--min-moves refuses what cannot work" {
    refused "has no route" --size 9 --family blocked --min-moves 1
    refused "past the last index" --size 9 --min-moves 70 --index 18446744073709551000
    refused "--min-moves takes a whole number" --size 9 --min-moves -1
}

@test "a picture holds the walls and a shortest route" {
    run -0 pivot gen --size 5 --family edges --format svg
    says "<title>5x5 board, 13 moves</title>"
    says 'd="M0 0M0 1.5h3M2 3.5h3"'
    says 'd="M2 1h6v4h-6v4h6"'
    run -0 pivot gen --size 9 --family blocked --format svg
    says "<title>9x9 board</title>"
    [ "$(pivot gen --size 100 --density 0.4 --format svg | wc -c)" -lt 20000 ]
}

@test "several pictures make one document, each in a place of its own" {
    for least in 0 22; do
        pivot gen --size 12,9x14 --count 3 --min-moves "$least" --format svg >sheet.svg
        xmllint --noout sheet.svg
        [ "$(grep translate sheet.svg | sort -u | wc -l)" -eq 6 ]
    done
    refused "at most 1000 boards" --size 5,6 --count 501 --format svg
}

@test "the pictures in the docs are what the command draws" {
    for family in $(pivot list families | cut -d' ' -f1); do
        pivot gen --size 23x35 --family "$family" --format svg | cmp - "$ROOT/docs/families/$family.svg"
    done
}

@test "--corpus writes numbered boards with their answers" {
    inputs=("$EXPORT"/*.in)
    grep "wrote ${#inputs[@]} boards" "$BATS_FILE_TMPDIR/message"
    [ "${inputs[0]}" = "$EXPORT/0001.in" ]
    pivot solve --input-format spaced "${inputs[@]}" | cmp - <(cat "$EXPORT"/*.ans)
    [ "$(find "$EXPORT" -mindepth 1 | wc -l)" -eq $((2 * ${#inputs[@]} + 1)) ]
}

# old_export DIR: a small export of other boards, with a file that no new export has.
old_export() {
    mkdir "$1"
    cp "$EXPORT/0100.in" "$1/0001.in"
    cp "$EXPORT/0100.in" "$1/99999.in"
    sed -n '1p; /^0100.in/{s/^0100/0001/p; s/^0001/99999/p}' "$EXPORT/corpus.tsv" >"$1/corpus.tsv"
}

@test "--corpus replaces all of an earlier export and nothing else" {
    old_export cases
    echo mine >cases/sample.in
    pivot gen --corpus cases -j 3
    [ "$(diff -r cases "$EXPORT")" = "Only in cases: sample.in" ]

    echo edited >cases/0002.ans
    refused "cases/0002.ans is not from an earlier export" --corpus cases
    [ "$(cat cases/0002.ans)" = edited ]
}

@test "--corpus leaves other people's files, and the old export if a write fails" {
    for name in 7.in corpus.tsv; do
        mkdir "with-$name"
        echo mine >"with-$name/$name"
        refused "$name is not from an earlier export" --corpus "with-$name"
        [ "$(ls -A "with-$name")" = "$name" ]
        [ "$(cat "with-$name/$name")" = mine ]
    done
    old_export cases
    cp -r cases before
    run -2 bash -c 'ulimit -f 8 && exec pivot gen --corpus cases --seed 5'
    says "File too large"
    diff -r cases before
    refused "does not go with --size" --corpus cases --size 5
    refused "cannot make the folder" --corpus cases/0001.in
}

@test "the generator's benchmark gives its cost in solves" {
    run -0 --separate-stderr pivot-gbench-generator --benchmark_filter=maze/100/ --benchmark_format=json
    holds '.[0].benchmarks | length == 1 and .[0].bfs_solves > 0'
    run -2 pivot-gbench-generator --benchmark_filter=nothing
}

@test "--help has examples" {
    run -0 pivot gen --help
    says "pivot gen --size 20 --family maze"
}
