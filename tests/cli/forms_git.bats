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
    run -2 pivot check my.c+typo.c@v1..HEAD
    says 'typo.c is in no commit from v1 to HEAD'
    run -2 pivot gate my.c@v1..HEAD my.c
    says 'is a range of commits'
    run -2 pivot gate --base v1 my.c@HEAD
    says 'cannot name a revision too'
    run -2 pivot check bfs@v1
    says 'has no pivotbench in it'
}

@test "a run records each version's commit, and a series for each compiler" {
    git init -q
    c_solution NUMBER >my.c
    commit 'first <try>' && git tag v1
    echo 'not C' >my.c
    commit second
    run -1 pivot bench "$PWD/my.c@v1..HEAD" --compiler 'cc -DNUMBER=1' --compiler 'cc -O0' \
        --quick --sizes 5 --workloads open --out run
    run -0 cat run/run.json
    holds '.[0] | [.. | .builds? // empty][0] |
        map([.history, .subject]) == [["my.c (cc -DNUMBER=1)", "first <try>"],
            ["my.c (cc -DNUMBER=1)", "second"], ["my.c (cc -O0)", "first <try>"],
            ["my.c (cc -O0)", "second"]] and
        .[0].commit == "'"$(git rev-parse v1)"'" and (.[0].date | test("^[0-9-]{10}T")) and
        (.[2].flags | endswith("-O0"))'
    says "pivot bench my.c@v1..HEAD '--compiler=cc -DNUMBER=1'"
    run -2 pivot bench bfs --compiler cc
    says 'no contestant is one'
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

@test "the manual's bisect recipe skips what does not build and what the gate cannot tell" {
    git init -q
    planted my.c 0 && commit fast && git tag v1
    echo '/* no change */' >>my.c && commit same
    echo 'not C' >my.c && commit broken
    # The gate cannot count the instructions of a solution that starts a process.
    printf '%s\n' '#include <sys/wait.h>' '#include <unistd.h>' '#define solution search_it' \
        '#include "planted.h"' '#undef solution' 'int solution(int **b, size_t n, size_t m)' \
        '{ if (!fork()) _exit(0); wait(0); return search_it(b, n, m); }' >my.c
    commit unclear
    planted my.c 100 && commit slow

    # The added options make pivot quick, and independent of the machine's speed. The real gate
    # still takes too long here, so only tests/full/bisect runs it.
    mkdir "$BATS_TEST_TMPDIR/bin"
    board
    cat >"$BATS_TEST_TMPDIR/bin/pivot" <<END
#!/bin/sh
[ "\$1" = check ] && exec "$PIVOT_BUILD/pivot" "\$@" --boards board.txt
[ -n "${REAL_GATE:-}" ] && exec "$PIVOT_BUILD/pivot" "\$@" --instructions --quick --sizes 12
if grep -q fork my.c; then exit 3; fi
grep -q 'PERCENT 0' my.c
END
    chmod +x "$BATS_TEST_TMPDIR/bin/pivot"
    sed -n '/^git bisect start/,/^git bisect reset/p' "$ROOT/docs/contestants.md" >recipe
    PATH=$BATS_TEST_TMPDIR/bin:$PATH run -0 sh recipe
    suspects=$(sed -n '/could be any of/,$p' <<<"$output" | grep -E '^[0-9a-f]{40}$')
    [ "$(xargs git show -s --format=%s <<<"$suspects" | sort | xargs)" = 'broken slow unclear' ]
}

@test "any revision that git knows is taken, and git's reason for refusing a repository is passed on" {
    git init -q
    c_solution 7 >my.c && commit 'first try'
    c_solution 8 >my.c && commit second
    board
    run -0 pivot check my.c@:/first "${ONE_BOARD[@]}"
    run -2 pivot check 'my.c@HEAD^{tree}' "${ONE_BOARD[@]}"
    says 'git knows no commit'
    GIT_TEST_ASSUME_DIFFERENT_OWNER=1 run -2 pivot check my.c@HEAD "${ONE_BOARD[@]}"
    says safe.directory
    [[ $output != *'is in none'* ]]
}

@test "a virtualenv may lie deeper in a folder that is not committed" {
    git init -q
    printf 'def solution(board):\n    return 7\n' >my.py && commit first
    board
    for place in .tox/py3 .pixi/envs/default; do
        python3 -m venv --without-pip "$place"
        PATH=$PWD/$place/bin:$PATH run -0 pivot check my.py@HEAD "${ONE_BOARD[@]}"
    done
}

@test "a file of Git LFS that cannot be fetched stops only a solution that reads it" {
    git init -q && git lfs install --local && git lfs track '*.h'
    echo '#define ANSWER 7' >answer.h
    c_solution 7 >alone.c
    c_solution ANSWER '#include "answer.h"' >reads.c
    commit first
    board
    run -0 pivot check reads.c@HEAD "${ONE_BOARD[@]}"
    rm -r .git/lfs
    run -0 pivot check alone.c@HEAD "${ONE_BOARD[@]}"
    run -2 pivot check reads.c@HEAD "${ONE_BOARD[@]}"
    says 'reads answer.h, which is in Git LFS'
}

@test "ccache's folder in the working tree is no source of a version" {
    git init -q
    c_solution 7 >my.c && commit first
    board
    export CCACHE_CONFIGPATH=$BATS_FILE_TMPDIR/ccache.conf
    ccache --set-config="cache_dir=$PWD/.ccache"
    CC='ccache cc' run -0 pivot check my.c my.c@HEAD "${ONE_BOARD[@]}"
}

@test "a range keeps a copy only of the commits that it runs" {
    git init -q && touch marker && commit 'no solution yet' && git tag v1
    c_solution 7 >solution.c && commit first
    for other in a b c; do
        mkdir $other && touch $other/solution.py && commit "problem $other"
    done
    board
    mkdir tmp
    TMPDIR=$PWD/tmp run -0 pivot check solution.c@v1..HEAD "${ONE_BOARD[@]}" \
        "cmd:sh -c 'find $PWD/tmp -name marker -type f >$PWD/copies; exec pivot solve'"
    [ "$(wc -l <copies)" = 1 ]
}

@test "the copies of a range share the files that no version reads, and can still read them" {
    git init -q && echo 'large data' >marker
    for version in 1 2 3; do
        c_solution 7 "/* $version */" >solution.c && commit "version $version" && git tag v$version
    done
    board
    mkdir tmp
    TMPDIR=$PWD/tmp run -0 pivot check solution.c@v1..v3 "${ONE_BOARD[@]}" \
        "cmd:sh -c 'find $PWD/tmp -name marker -type f -printf \"%i %s\\n\" >$PWD/copies; exec pivot solve'"
    [ "$(wc -l <copies)" = 3 ]
    [ "$(sort -u copies | cut -d' ' -f2)" = 11 ]
}

@test "only a build from a commit is traced, so a compiler that needs privileges works on other files" {
    grep -q '^NoNewPrivs:.0' /proc/self/status || skip "this process is restricted already"
    printf '%s\n' '#!/bin/sh' 'grep -q "^NoNewPrivs:.0" /proc/self/status && exec cc "$@"' >launcher
    chmod +x launcher
    c_solution 7 >solution.c
    board
    CC=./launcher run -0 pivot check solution.c "${ONE_BOARD[@]}"
    verdicts 'solution.c ok'
}
