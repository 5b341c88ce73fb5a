#!/usr/bin/env bats
# pivot gate --base.
load common
load gate

@test "--base compares a file and its headers with a commit, and touches nothing" {
    needs_valgrind
    git init -q . && mkdir 'my 풀이'
    planted 'my 풀이/a.c' 0
    planted gone.c 0
    echo '* export-ignore' >.gitattributes
    commit first
    sed -i 's/= EXTRA_PERCENT;/= 10;/' 'my 풀이/planted.h'
    git add 'my 풀이' && mv gone.c added.c
    state() { find . -type f -printf '%p %s %T@\n' | sort; }
    before=$(state)
    (
        cd 'my 풀이'
        run -1 --separate-stderr pivot gate --base HEAD a.c ../added.c ../gone.c --instructions "${SMALL[@]}" --json
        holds 'map([.contestant, .verdict]) == [["a.c", "slower"], ["../added.c", "added"], ["../gone.c", "removed"]]'
    )
    [[ $(state) == "$before" && -z $(ls -A "$TMPDIR") ]]
}

@test "a file on one side only does not fail, and nothing compared is not a pass" {
    git init -q .
    planted a.c 0
    commit first
    planted b.c 0
    run -0 pivot gate --base HEAD a.c b.c "${SMALL[@]}" --threshold 100000
    says "b.c is only in the working tree"
    run -3 pivot gate --base HEAD b.c "${SMALL[@]}"
    says "nothing to compare"
}

@test "--base finds a regression planted in a built-in" {
    needs_valgrind
    cp -r "$ROOT"/{CMakeLists.txt,solvers,generator,bench,scripts} .
    # Two small solvers are enough, and build quickly.
    rm solvers/vector/*
    perl -0pi -e 's/#define SOLVERS\(X\)(.*\\\n)*.*/#define SOLVERS(X) X(reference) X(bfs)/;
                  s/return &pivot_solver_\w+;/return &pivot_solver_bfs;/' solvers/registry.c
    sed -i '/^add_library(pivot_solvers_lowered/,$d' solvers/CMakeLists.txt
    git init -q . && commit first
    sed -i '/^static int solve(/,/^{/s/^{/{ for (volatile int i = 0; i < 1000; i++) continue;/' solvers/bfs.c
    run -1 --separate-stderr pivot gate --base HEAD --instructions "${SMALL[@]}" --json
    holds 'map([.contestant, .verdict]) == [["bfs", "slower"]]'
}

@test "an unknown ref, a shallow clone and a missing repository say what to do" {
    mkdir origin && cd origin
    planted a.c 0
    GIT_CEILING_DIRECTORIES=$BATS_TEST_TMPDIR run -2 pivot gate --base HEAD a.c "${SMALL[@]}"
    says "needs a git repository"
    git init -q . && commit first
    planted a.c 1
    commit second
    run -2 pivot gate --base nonesuch a.c "${SMALL[@]}"
    says "git knows no commit 'nonesuch'"
    run -2 pivot gate --base HEAD "${SMALL[@]}"
    says "name its file"
    run -2 pivot gate --base HEAD b.c "${SMALL[@]}"
    says "b.c is neither in the working tree nor in HEAD"
    git clone -q --depth 1 "file://$PWD" ../shallow && cd ../shallow
    run -2 pivot gate --base HEAD~1 a.c "${SMALL[@]}"
    says "fetch-depth: 0"
}
