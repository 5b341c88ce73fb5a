#!/usr/bin/env bats
# An output replaces only an empty file, or an earlier output of the same kind.

load common

BOARD=00011/00010/01011/11001/00000
RELEASED=$ROOT/tests/fixtures/released
GATE=(pivot gate bfs bfs --quick --sizes 5 --workloads open --threshold 1000)

# kept FILE COMMAND...: the command exits with 2 because of FILE, which is unchanged.
kept() {
    cp "$1" "$TMPDIR/before"
    run -2 "${@:2}"
    says "would overwrite"
    cmp "$1" "$TMPDIR/before"
}

@test "no option replaces a file of the user's, whatever it holds, and that is known before any work" {
    echo 'int solution(void);' >one.c
    echo '# My notes' >post.md
    echo $BOARD >boards.txt
    printf '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n  <testsuite name="pytest">\n  </testsuite>\n</testsuites>\n' >other.xml
    printf '<svg xmlns="http://www.w3.org/2000/svg"/>' >logo.svg
    printf '\0\1' >data
    ln -s post.md link
    for file in one.c post.md boards.txt other.xml logo.svg data link; do
        kept $file pivot gate --base HEAD --markdown $file missing.c
        kept $file pivot gate --junit $file bfs missing.c
        kept $file pivot check --junit $file missing.c
        kept $file pivot check --save $file missing.c
        kept $file pivot check --out $file missing.c
        kept $file pivot bench --out $file missing.c
        kept $file pivot profile --out $file missing.c
        kept $file pivot profile --keep $file missing.c
        kept $file pivot gen --size 5 -o $file
    done
    run -2 pivot gate a.c b.c --markdown post.md
    says "as in \`--markdown summary.md\`"
    GITHUB_STEP_SUMMARY=one.c run -2 pivot gate bfs bfs
    says "is a source file"
}

@test "an earlier output is kept if it is of another kind, or if the user has added to it" {
    cp "$RELEASED"/* .
    pivot gen --size 5 --format braces -o board.h
    kept gate.md pivot check bfs --junit gate.md
    kept junit.xml "${GATE[@]}" --markdown junit.xml
    kept junit.xml pivot gen --size 5 -o junit.xml
    kept board.h pivot check bfs --boards board.h --junit board.h
    for file in gate.md junit.xml board.h; do echo 'This is what I found.' >>$file; done
    kept gate.md "${GATE[@]}" --markdown gate.md
    kept junit.xml pivot check bfs --junit junit.xml
    kept board.h pivot gen --size 6 -o board.h
}

@test "a file that has taken the place of one of a run's is kept" {
    cp -r "$ROOT/tests/fixtures/run-1.0" run
    pivot report run
    for file in results.csv index.html overview.svg; do
        mv run/$file ours
        echo $BOARD >run/$file
        kept run/$file pivot report run
        mv ours run/$file
    done
}

@test "empty files and earlier outputs are replaced, those of a release too" {
    echo $BOARD >boards
    cp "$RELEASED"/* .
    touch empty.c
    for _ in 1 2; do
        "${GATE[@]}" --markdown gate.md --junit junit.xml
        grep -q 'bfs#2' junit.xml
        grep -q 'bfs\\#2' gate.md
        pivot check bfs --boards boards --junit empty.c
        grep -q testsuite empty.c
    done
    for format in grid json spaced braces art svg grid; do
        for sizes in 2x9 6,5x7; do
            pivot gen --size $sizes --format $format -o made
            pivot gen --size $sizes --format $format | cmp - made
        done
    done
}

@test "a device, a pipe and the summary of a job are written as they are" {
    echo $BOARD >boards
    echo 'Earlier text' | tee log >summary
    pivot check bfs --boards boards --junit /dev/null
    pivot check bfs --boards boards --junit /dev/stdout >>log
    pivot gen --size 5 -o >(cat >piped)
    wait $!
    GITHUB_STEP_SUMMARY=summary "${GATE[@]}"
    [[ $(<log) == 'Earlier text'*testsuite* && $(<summary) == 'Earlier text'*'pivot gate'* && -s piped ]]
}

@test "a compiler's flag that names an output is refused, wherever it comes from" {
    cp "$ROOT"/solvers/examples/solution.{c,cpp} .
    echo $BOARD >boards
    echo mine >./3
    echo '-O2 -o3' >flags
    refused() {
        run -2 "${@:2}"
        says "$1"
        [[ $(<./3) == mine ]]
    }
    refused 'take -o3 out of --compiler' pivot bench solution.c --compiler 'gcc -o3'
    says 'capital O'
    refused 'out of CC' env CC='cc -o 3' pivot check solution.c
    refused 'out of CXXFLAGS' env CXXFLAGS=--output=3 pivot check solution.cpp
    refused 'take -o3 out of flags' env CFLAGS=@flags pivot check solution.c
    for flags in -Wl,-o,3 '-Xlinker -o3' -Wl,-Map=3 '-MD -MF 3' -Wp,-MD,3 -Wa,-al=3 -fopt-info-vec=3; do
        refused 'out of CFLAGS' env CFLAGS="$flags" pivot check solution.c
    done

    printf '#!/bin/sh\nexec cc -o3 "$@"\n' >wrapper && chmod +x wrapper
    refused 'adds an -o of its own' env CC=./wrapper pivot check solution.c

    echo mine >solution.d
    CFLAGS='-MD -Wl,-O1' pivot check solution.c --boards boards
    [[ $(<solution.d) == mine ]]
}

@test "a redrawn run keeps the fields and the files that a later version added" {
    cp -r "$ROOT/tests/fixtures/run-1.0" run
    jq '.later = [1] | .results[0].later = {a: 2} | .results[0].p50_ns = 7.125 | .files += ["later.pdf"]' \
        run/run.json >later.json
    cp later.json run/run.json
    pivot report run
    diff <(jq -S 'del(.files)' later.json) \
        <(jq -S 'del(.files, .ranking, .ranking_cases, .growth, (.results[] | .speed_up, .speed_up_low, .speed_up_high))' run/run.json)
    run jq .files run/run.json
    holds '.[0] | index("later.pdf") and index("index.html")'
}

@test "the folder for a test set is refused before the search for its boards" {
    mkdir cases
    echo mine >cases/0001.in
    # The search takes seconds, and this limit would end it with a signal.
    run -2 bash -c 'ulimit -t 1 && exec pivot gen --corpus cases --count 50'
    says 'not from an earlier export'
}

@test "a saved board that was edited is not saved over" {
    echo $BOARD >boards
    local again=(pivot check 'cmd:echo 1' --no-shrink --save saved --boards)
    run -1 "${again[@]}" boards
    run -1 "${again[@]}" boards
    local saved=(saved/*)
    [ "${#saved[@]}" = 1 ]
    echo '# my note' >>"${saved[0]}"
    run -1 "${again[@]}" "${saved[0]}"
    says "${saved[0]%.txt}-2.txt"
    grep -q 'my note' "${saved[0]}"
}
