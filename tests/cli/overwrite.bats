#!/usr/bin/env bats
# No option that names an output replaces an input or a source file.

load common

BOARD=00011/00010/01011/11001/00000

# kept FILE COMMAND...: the command exits with 2 because of FILE, which is unchanged.
kept() {
    cp "$1" "$TMPDIR/before"
    run -2 "${@:2}"
    says "would overwrite"
    cmp "$1" "$TMPDIR/before"
}

@test "an option that takes a contestant's name by mistake leaves it alone" {
    echo 'int solution(void);' | tee one.c >two.c
    kept one.c pivot gate --base HEAD --markdown one.c two.c
    says "as in \`--markdown summary.md\`"
    kept one.c pivot gate --markdown one.c two.c
    kept one.c pivot gate --junit one.c bfs two.c
    kept one.c pivot check --junit one.c two.c
    kept one.c pivot check --save one.c two.c
    kept one.c pivot bench --out one.c two.c
    kept one.c pivot gen --size 5 -o one.c
    kept one.c env GITHUB_STEP_SUMMARY=one.c pivot gate bfs bfs
}

@test "a contestant and the files of a command are known under any name" {
    echo 'def solution(board): return 0' >mine.py
    ln mine.py hard.md
    kept mine.py pivot gate bfs ./mine.py --markdown hard.md
    says "a file of a contestant"
    mkdir bin
    echo 'exit 0' | tee 'my table' table >bin/tool
    chmod +x bin/tool
    kept bin/tool env PATH="$PWD/bin:$PATH" pivot check cmd:tool --junit bin/tool
    kept 'my table' pivot check "cmd:cat 'my table'" --junit './my table'
    kept 'my table' pivot check "cmd:cat --from='my table'" --junit 'my table'
    kept table pivot check "cmd:sh -c 'cat <table|wc'" --junit table
}

@test "a file of boards is known through a link, on standard input and in a run's folder" {
    echo $BOARD | tee first >boards
    ln -s boards link.xml
    kept boards pivot check bfs --boards first --boards boards --junit link.xml
    says "the boards are read"
    kept boards pivot gate bfs bfs --boards link.xml --markdown boards
    kept boards sh -c 'pivot check bfs --boards - --junit boards <boards'
    cp -r "$ROOT/tests/fixtures/run-1.0" run
    echo $BOARD >run/results.csv
    kept run/results.csv pivot bench bfs --boards run/results.csv --out run
}

@test "any source file is known by its name or by how it starts" {
    for name in grid.h Grid.HPP lib.rs Main.kt .hidden.py Makefile; do
        echo 'x = 1' >"$name"
        kept "$name" pivot check bfs --junit "$name"
    done
    ln -s lib.rs link.xml
    kept lib.rs pivot check bfs --junit link.xml
    for start in '#!/bin/sh' '\n#include <vector>' '\xef\xbb\xbf// mine' '\x7fELF'; do
        printf '%b\n' "$start" >plain
        kept plain pivot gen --size 5 -o plain
    done
    cp -r "$ROOT/tests/fixtures/run-1.0" run
    echo '#!/bin/sh' >run/index.html
    kept run/index.html pivot report run
}

@test "other files, earlier reports and earlier boards are replaced" {
    echo $BOARD >boards
    printf '# Notes\n\n    #include <stdio.h>\n' >notes.md
    for name in notes.md odd.c odd.c; do
        pivot check bfs --boards boards --junit "$name"
        grep -q testsuite "$name"
    done
    pivot gen --size 5 --format braces -o board.h
    pivot gen --size 6 --format braces -o board.h
    pivot gen --size 6 --format braces | cmp - board.h
    echo 'int more;' >>board.h
    kept board.h pivot gen --size 6 -o board.h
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
