#!/usr/bin/env bats
# Contestants from git: FILE@REV and FILE@A..B.
# shellcheck disable=SC2154 # bats sets $stderr
load common
load gate
load forms

short() {
    git rev-parse --short=7 "$1"
}

@test "a range has each commit that changed the solver or its header, under any name" {
    git init -q
    c_solution ANSWER '#include "answer.h"' >first.c
    commit 'no header yet' && git tag v1
    echo '#define ANSWER 7' >answer.h && commit 'add the header' && git tag header
    echo 'About the answer' >answer.txt && commit 'unrelated'
    echo '#define ANSWER 8' >answer.h && commit 'break the header' && git tag wrong
    mkdir src && git mv first.c src/my.c && git mv answer.h src/
    echo '#define ANSWER (7)' >src/answer.h && commit 'move and mend'
    echo 'not C' >src/answer.h
    cd src
    board
    before=$(git status --porcelain && cksum ../.git/index)

    run -1 --separate-stderr pivot check my.c@v1..HEAD then=my.c@header "${ONE_BOARD[@]}"
    verdicts "my.c@$(short v1) build-error" "my.c@$(short header) ok" "my.c@$(short wrong) wrong" \
        "my.c@$(short HEAD) ok" 'then ok'
    says "check ../first.c@$(git rev-parse --short=12 wrong) --boards"
    rm -r pivot-failures
    [ "$before" = "$(git status --porcelain && cksum ../.git/index)" ]

    run -2 pivot check my.c@HEAD..v1
    says 'starts with the older commit'
    run -2 pivot check other.c@v1
    says 'other.c is not in v1'
    run -2 pivot gate my.c@v1..HEAD my.c
    says 'is a range of commits'
    run -2 pivot gate --base v1 my.c@HEAD
    says 'cannot name a revision too'
    run -2 pivot check bfs@v1
    says 'has no pivotbench in it'
}

@test "a revision has its own modules, and may not read the working tree" {
    git init -q
    board
    py_solution ANSWER 'from answer import ANSWER' >my.py
    echo 'ANSWER = 7' >answer.py
    py_solution "int(open('$PWD/seven').read())" >leaky.py
    echo 7 >seven
    commit first
    echo 'ANSWER = 8' >answer.py
    run -0 --separate-stderr pivot check my.py@HEAD "${ONE_BOARD[@]}"
    verdicts 'my.py@HEAD ok'
    run -2 pivot check leaky.py@HEAD "${ONE_BOARD[@]}"
    says 'reads seven from the working tree'
}

@test "the gate builds each side from those of the joined files that it has" {
    git init -q
    c_solution "!fopen(\"$BATS_TEST_TMPDIR/old-ran\", \"w\")" '#include <stdio.h>' >main.c
    commit first
    c_solution 'part()' 'int part(void);' >main.c
    echo 'int part(void) { return 1002; }' >part.c
    run -1 pivot gate --base HEAD mine=main.c+part.c "${SMALL[@]}"
    says 'mine was not compared'
    says 'got 1002'
    [ -e "$BATS_TEST_TMPDIR/old-ran" ]
}
