#!/usr/bin/env bats
# pivot gate --base.
load common
load gate

# reporter FILE EXPRESSION [FIRST_LINE]: a solution that appends a number to $SEEN. It answers
# wrongly, so the gate ends soon after both sides have run.
reporter() {
    export SEEN=$BATS_TEST_TMPDIR/seen
    case $1 in
    *.c) printf '%s\n' "${3:-}" '#include <stdio.h>' '#include <stdlib.h>' \
        'int solution(int **b, size_t n, size_t m) { FILE *f = fopen(getenv("SEEN"), "a");' \
        "fprintf(f, \"%d\\n\", $2); fclose(f); return 1; }" ;;
    *.py) printf '%s\n' 'import os, sys' "${3:-}" 'def solution(board):' \
        "    with open(os.environ['SEEN'], 'a') as f: print($2, file=f)" '    return 1' ;;
    *.js) printf '%s\n' "${3:-} function solution(board) {
        require('fs').appendFileSync(process.env.SEEN, $2 + '\n'); return 1; }" ;;
    esac >"$1"
}

# sides_see 'NUMBER...' ARGUMENT...: in a gate against HEAD, the reporters saw just these numbers.
sides_see() {
    : >"$SEEN"
    run -1 pivot gate --base HEAD "${@:2}" "${SMALL[@]}"
    [[ $(sort -un "$SEEN" | xargs) == "$1" ]]
}

# refused TEXT ARGUMENT...
refused() {
    run -2 pivot gate --base HEAD "${@:2}" "${SMALL[@]}"
    says "$1"
}

@test "--base compares a file and its headers with a commit, and touches nothing" {
    needs_valgrind
    git init -q . && mkdir 'my 풀이'
    planted 'my 풀이/a.c' 0
    planted gone.c 0
    echo '* export-ignore' >.gitattributes
    commit first
    sed -i 's/= EXTRA_PERCENT;/= 10;/' 'my 풀이/planted.h'
    git add 'my 풀이' && mv gone.c moved.c && planted added.c 1
    state() { find . -type f -printf '%p %s %T@\n' | sort; }
    before=$(state)
    (
        cd 'my 풀이'
        run -1 --separate-stderr pivot gate --base HEAD a.c ../added.c ../moved.c --instructions "${SMALL[@]}" --json
        holds 'map([.contestant, .verdict]) == [["a.c", "slower"], ["../added.c", "added"], ["../moved.c", "same"]]'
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
    rm a.c b.c
    run -3 pivot gate --base HEAD a.c "${SMALL[@]}"
    says "a.c is only in HEAD"
    says "nothing to compare"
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

@test "the old side gets the commit's headers, however they are found" {
    git init -q repo && cd repo && mkdir include
    ln -s "$PWD" ../alias
    ln -s "$PWD/include" linked
    echo '#define VALUE 1' >include/value.h
    echo '-Iinclude' >flags
    echo '/* beside the repository */' >../beside.h
    printf '#!/bin/sh\nexec cc -Iinclude "$@"\n' >wrapper && chmod +x wrapper
    reporter a.c VALUE $'#include <value.h>\n#include "../beside.h"'
    commit first
    echo '#define VALUE 2' >include/value.h
    for flags in -Iinclude "-isystem $PWD/include" "-I${PWD%/*}/alias/include" -Ilinked @flags; do
        CFLAGS=$flags sides_see '1 2' a.c
    done
    CPATH=/nowhere:$PWD/include sides_see '1 2' a.c
    sed -i 's/exec cc/& -include flags.h/' wrapper
    printf '#undef %s\n#define %s 99\n' __GNUC_PATCHLEVEL__{,} __clang_patchlevel__{,} >flags.h
    CC=$PWD/wrapper sides_see '1 2' a.c
    [[ $output == *"the old side uses "*", and the new side "*.99.* ]]
}

@test "the old side gets the commit's objects, libraries and submodules" {
    git init -q . && git init -q sub
    value() { echo "int value(void) { return $1; }" | cc -c -fPIC -x c - -o value.o && ar rc libvalue.a value.o; }
    value 1
    echo '#define TENS 10' >sub/tens.h
    (cd sub && commit first)
    reporter a.c 'TENS + value()' $'#include "sub/tens.h"\nint value(void);'
    commit first
    value 2
    echo '#define TENS 20' >sub/tens.h
    CFLAGS=value.o sides_see '11 22' a.c
    CFLAGS="-L$PWD -lvalue" sides_see '11 22' a.c
}

@test "the old side gets the commit's modules, and shares installed packages" {
    git init -q . && mkdir -p lib node_modules
    echo node_modules >.gitignore
    echo 'VALUE = 1' >lib/value.py
    echo 'module.exports = 3;' >lib/value.js
    echo 'module.exports = 10;' >node_modules/ten.js
    reporter a.py value.VALUE 'import value'
    reporter a.js "require('ten') + require('value')"
    commit first
    sed -i 's/1/2/; s/3/4/' lib/*
    PYTHONPATH=$PWD/lib NODE_PATH=$PWD/lib sides_see '1 2 13 14' a.py a.js
    says "Both sides use the packages in node_modules"
}

@test "an old side that reads the working tree is refused" {
    git init -q . && mkdir lib
    echo 1 >number
    echo 'VALUE = 1' >lib/value.py
    touch value.h
    reporter header.c 1 "#include \"$PWD/value.h\""
    reporter data.c "fgetc(fopen(\"$PWD/number\", \"r\"))"
    reporter a.py value.VALUE "sys.path.append('$PWD/lib'); import value"
    commit first
    refused "reads value.h from the working tree" header.c
    refused "reads number from the working tree" data.c
    refused "reads lib/value.py from the working tree" a.py
}

@test "an old side that needs a file which was never committed is refused" {
    git init -q .
    reporter a.c 1 '#include "made.h"'
    reporter a.py 1 'import made'
    reporter b.c 1
    commit first
    touch made.h made.py && cc -c -x c made.h -o made.o
    printf '#!/bin/sh\nexec cc "$@"\n' >wrapper && chmod +x wrapper
    refused "needs made.h, which is in the working tree but not in HEAD" a.c
    refused "needs made.py" a.py
    CFLAGS=made.o refused "with only the files of the commit" b.c
    CC=./wrapper refused "not in the commit" b.c

    # A commit that is broken for another reason is only reported.
    echo '#error broken' >a.c && git rm -qf a.py && rm made.* && commit second
    reporter a.c 1 '#include "made.h"' && touch made.h
    sides_see 1 a.c
}

@test "an old side that cannot be traced is refused" {
    command -v strace >/dev/null || skip "it needs strace, as a process can have only one tracer"
    if sanitized; then skip "the leak checker cannot run under strace"; fi
    git init -q .
    reporter a.c 1
    commit first
    run -2 strace -f -o /dev/null -e trace=none pivot gate --base HEAD a.c "${SMALL[@]}"
    says "ptrace or seccomp is not allowed"
}

@test "a rename is followed by history, by content, by file name, or as the only one" {
    git init -q . && mkdir folder
    long() { seq -f "int $1%g;" 40; }
    for name in committed staged similar moved last; do reporter $name.c 1 "$(long $name)"; done
    commit first
    git tag base
    git mv committed.c between.c && commit second
    git mv between.c one.c
    git mv staged.c two.c
    mv similar.c three.c
    rm moved.c last.c
    for name in one two folder/moved five; do reporter $name.c 2 '/* new */'; done
    run -1 pivot gate --base base one.c staged.c three.c similar.c folder/moved.c five.c "${SMALL[@]}"
    for pair in one:committed two:staged three:similar folder/moved:moved five:last; do
        says "${pair%:*}.c is compared with ${pair#*:}.c"
    done
    [[ $output != *"only in"* ]]
}

@test "the old side is linked again from the commit, and a possible rename is not a pass" {
    git init -q .
    echo 'int value(void) { return 1; }' | cc -c -fPIC -x c - -o value.o
    planted a.c 0
    reporter b.c 1
    reporter c.c 2
    commit first
    rm b.c c.c
    planted d.c 0
    echo 'int value(void) { return 2; }' | cc -c -fPIC -x c - -o value.o
    printf '#!/bin/sh\ncase "$*" in *.ld*) cksum <value.o >>"%s" ;; esac\nexec cc "$@"\n' \
        "$BATS_TEST_TMPDIR/links" >../logged-cc
    chmod +x ../logged-cc
    CC=../logged-cc CFLAGS=value.o run -3 pivot gate --base HEAD a.c d.c "${SMALL[@]}" --threshold 100000
    [[ $(sort -u "$BATS_TEST_TMPDIR/links" | wc -l) == 2 ]]
    says "d.c was not compared, and b.c may be the same solver"
    says "Could not tell"
}

@test "it works from a git hook in a linked worktree" {
    git init -q main && cd main && mkdir src
    reporter src/a.c 1
    commit first
    git worktree add -q ../linked && cd ../linked
    reporter src/a.c 2 && commit second
    printf '#!/bin/sh\ncd src && exec pivot gate --base HEAD a.c %s\n' "${SMALL[*]}" >../main/.git/hooks/pre-commit
    chmod +x ../main/.git/hooks/pre-commit
    reporter src/a.c 3
    run -1 git -c user.name=test -c user.email=test@example.com commit -am third
    [[ $output != *"is compared with"* ]]
    [[ $(sort -u "$SEEN" | xargs) == '2 3' && $(git status --short) == ' M src/a.c' ]]
}

@test "the fix of a wrong base is not slower, and a new file that hangs fails" {
    git init -q .
    local search="#include \"$ROOT/tests/fixtures/timed_solution.h\""
    solution() { printf '%s\n' "$search" "int solution(int **b, size_t n, size_t m) { $2; return least_moves(b, n); }" >"$1"; }
    solution a.c 'if (n == 20) return 37' # which is right on the open board
    commit first
    solution a.c ''
    run -3 --separate-stderr pivot gate --base HEAD a.c --quick --sizes 20 --workloads open --json
    holds 'map(.verdict) == ["base-failed"]'

    solution hangs.c 'for (volatile size_t side = n; side >= 7;) continue'
    run -1 --separate-stderr pivot gate --base HEAD hangs.c "${SMALL[@]}" --time-limit 1.2 --json
    holds 'map(.verdict) == ["timeout"]'
}

@test "a folder is scanned on both sides, so a change cannot hide a solution or its old helpers" {
    needs_valgrind
    git init -q . && mkdir g
    # helped NAME HELPER TIMES: a solution that searches as often as its helper says.
    helped() {
        printf '%s\n' "#include \"$ROOT/tests/fixtures/timed_solution.h\"" "#include \"$2.h\"" \
            'int solution(int **b, size_t n, size_t m) { volatile int a = 0;' \
            'for (int i = times(); i > 0; i--) a = least_moves(b, n); return a; }' >"g/$1"
        echo 'int times(void);' >"g/$2.h"
        echo "int times(void) { return $3; }" >"g/$2.c"
    }
    gives() {
        run "-$1" --separate-stderr pivot gate --base HEAD g --instructions "${SMALL[@]}" --json
        holds "map(.contestant + \" \" + .verdict) == $2"
    }
    helped a.c once 1
    helped b.c old 1
    commit first
    rm g/old.*
    helped b.c new 3
    gives 1 '["g/a.c same", "g/b.c slower"]'

    git clean -qf && git checkout -q .
    sed -i 's/int solution/int solve/' g/b.c
    gives 1 '["g/a.c same", "g/b.c build-error"]'
    rm g/b.c
    gives 0 '["g/a.c same", "g/b.c removed"]'
}

@test "in a folder, what stops one solution does not stop the others, and is no pass" {
    git init -q . && mkdir g
    local search="#include \"$ROOT/tests/fixtures/timed_solution.h\""
    local solution='int solution(int **b, size_t n, size_t m) { return least_moves(b, n); }'
    printf '%s\n' "$search" "$solution" >g/a.c
    printf '%s\n' "$search" "#include \"$PWD/absolute.h\"" "$solution" >g/b.c
    touch absolute.h
    commit first
    run -3 --separate-stderr pivot gate --base HEAD g "${SMALL[@]}" --threshold 100000 --json
    holds 'map(.verdict)[1:] == ["base-failed"] and .[1].base_not_run'

    cp "$ROOT/solvers/examples/solution.cpp" g
    CXX=./missing run -1 --separate-stderr pivot gate --base HEAD g "${SMALL[@]}" --json
    holds 'any(.contestant == "g/solution.cpp" and .verdict == "build-error")'
}

@test "a post is followed through a rename, and a folder that is gone is still a folder" {
    git init -q . && mkdir g
    { echo '```c' && cat "$ROOT/solvers/examples/solution.c" && echo '```'; } >g/post.md
    echo 'My solution is in the post.' >README.md
    commit first
    mv g h && rm README.md
    for named in h h/post.md g/post.md; do
        run --separate-stderr pivot gate --base HEAD $named "${SMALL[@]}" --threshold 100000 --json
        holds 'length == 1 and .[0].old > 0'
    done
    rm -r h
    for named in g g/; do
        run -3 --separate-stderr pivot gate --base HEAD $named "${SMALL[@]}" --json
        holds 'map(.contestant + " " + .verdict) == ["g/post.md removed"]'
    done
}
