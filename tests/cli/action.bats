#!/usr/bin/env bats
# The script of .github/actions/gate, on a pull request's merge commit in a shallow clone.

load common
load gate
load languages
load project

ACTION=$ROOT/.github/actions/gate/gate

# pull_request COMMAND...: the command changes a branch. The target then moves on, and GitHub's
# merge of the two is checked out as actions/checkout does it.
pull_request() {
    git init -q -b main origin && cd origin || return
    planted 'my solver.c' 0
    commit start
    git checkout -qb change
    "$@"
    commit change
    git checkout -q main
    echo "somebody else's change" >other
    commit other
    TARGET=$(git rev-parse HEAD)
    git checkout -q --detach
    git -c user.name=test -c user.email=test@example.com merge -q --no-edit change
    git update-ref refs/pull/1/merge HEAD
    PULL_REQUEST_HEAD=$(git rev-parse change)
    git init -q ../clone && cd ../clone || return
    git remote add origin "file://$PWD/../origin"
    git fetch -q --depth 1 origin refs/pull/1/merge
    git checkout -q FETCH_HEAD
    export PULL_REQUEST_HEAD
    on_runner
}

on_runner() {
    export RUNNER_TEMP=$BATS_TEST_TMPDIR/runner
    mkdir -p "$RUNNER_TEMP/pivot"
    ln -s "$PIVOT_BUILD" "$RUNNER_TEMP/pivot/bin"
}

# pushed BRANCH: from ./origin, whose default branch is main, to a shallow clone of that branch.
pushed() {
    git checkout -q main
    git clone -q --depth 1 --branch "$1" "file://$PWD" ../clone && cd ../clone || return
    export GITHUB_REF=refs/heads/$1 BEFORE_PUSH=0000000000000000000000000000000000000000
    on_runner
}

# pivot_gives STATUS [JSON...]: stands in for pivot, and keeps its arguments in ./arguments.
pivot_gives() {
    rm -rf "$RUNNER_TEMP/pivot/bin" && mkdir "$RUNNER_TEMP/pivot/bin"
    printf '%s\n' "${@:2}" >reply
    printf '#!/bin/sh\nprintf "%%s\\n" "$@" >arguments; cat reply; exit %d\n' "$1" >"$RUNNER_TEMP/pivot/bin/pivot"
    chmod +x "$RUNNER_TEMP/pivot/bin/pivot"
}

@test "a slower change fails against the target as it was merged" {
    skip_if_sanitized
    pull_request planted 'my solver.c' 100
    ARGUMENTS="'my solver.c' --instructions ${SMALL[*]}" GITHUB_STEP_SUMMARY=$RUNNER_TEMP/summary \
        run -1 "$ACTION" run
    says "::error::"
    grep -q '"verdict":"slower"' "$RUNNER_TEMP/pivot-gate.json"
    grep -q "${TARGET:0:7}" "$RUNNER_TEMP/summary"
}

@test "the pull request that adds a solver passes" {
    skip_if_sanitized
    pull_request planted new.c 0
    ARGUMENTS="new.c ${SMALL[*]}" run -0 "$ACTION" run
    says "::notice::The solver is new"
}

@test "a rename that cannot be followed fails" {
    skip_if_sanitized
    replace() {
        rm 'my solver.c'
        echo 'int solution(int **board, int rows, int cols) { return 0; }' >first.c
        cp "$ROOT/solvers/examples/solution.c" second.c
    }
    pull_request replace
    ARGUMENTS="second.c ${SMALL[*]}" run -3 "$ACTION" run
    says "::error::A solver may have been renamed"
}

@test "undecided is a warning unless it is asked to fail, and an error is never passed" {
    pull_request touch notes
    pivot_gives 3 '{"verdict":"added"}' '{"verdict":"undecided"}'
    # shellcheck disable=SC2016 # it must stay text
    ARGUMENTS='$(false).c *' run -0 "$ACTION" run
    says "::warning::The gate could not tell"
    [[ $(tail -n 2 arguments) == $'$(false).c\n*' ]]
    UNDECIDED=fail run -3 "$ACTION" run
    UNDECIDED=no run -2 "$ACTION" run
    pivot_gives 3 '{"verdict":"same","memory_not_compared":true}'
    run -0 "$ACTION" run
    says "::warning::"
    pivot_gives 3 '{"verdict":"undecided","build_file_not_used":"Makefile"}'
    run -3 "$ACTION" run
    says "::error::A build file has changed"
    pivot_gives 3
    run -3 "$ACTION" run
    pivot_gives 2 '{"verdict":"added"}'
    run -2 "$ACTION" run
}

@test "the base is the merge's first parent, the commit before a push or a merge queue, the default branch, or the one that is named" {
    pull_request touch notes
    pivot_gives 0
    base_is() { run -0 "$ACTION" run && [[ $(sed -n 3p arguments) == "$1" ]]; }
    base_is "$TARGET"
    BASE=change base_is "$PULL_REQUEST_HEAD"
    local start
    start=$(git rev-parse HEAD~2)
    PULL_REQUEST_HEAD='' BEFORE_PUSH=$start base_is "$start"
    PULL_REQUEST_HEAD='' MERGE_GROUP_BASE=$start base_is "$start"
    git -C ../origin checkout -q main
    PULL_REQUEST_HEAD='' BEFORE_PUSH=0000000000 GITHUB_REF=refs/heads/new base_is "$TARGET"
    git checkout -q "$PULL_REQUEST_HEAD"
    run -2 "$ACTION" run
    says "not the pull request's merge commit"
}

@test "the first push of a branch is compared with where it left the default branch, by its own build" {
    needs_valgrind
    mkdir origin && cd origin && project
    git checkout -qb topic
    slow_down && commit slow
    echo text >README && commit notes
    pushed topic
    BUILD_COMMANDS=$'cmake -S . -B out\n\ncmake --build out\n' ARGUMENTS="out/librobot.a --instructions ${SMALL[*]}" \
        run -1 "$ACTION" run
    says "Failed: slower"
    says "wait++"
}

@test "the first push of a repository checks the answers, also in another user's workspace" {
    skip_if_sanitized
    mkdir origin && cd origin && project
    slow_down && commit slow
    pushed main
    GIT_TEST_ASSUME_DIFFERENT_OWNER=1 ARGUMENTS=". ${SMALL[*]}" run -0 "$ACTION" run
    says "::notice::The solver is new"
    sed -i 's/return moves/return 0/' src/search.c
    ARGUMENTS=". ${SMALL[*]}" run -1 "$ACTION" run
}

@test "a shallow submodule that the change moves is fetched, and without the action it is named" {
    needs_valgrind
    export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=protocol.file.allow GIT_CONFIG_VALUE_0=always
    git init -q library && (cd library && planted work.h 0 && commit fast)
    git init -q origin && cd origin && git checkout -qb main
    git submodule -q add "file://$PWD/../library" 'the library'
    echo '#include "the library/work.h"' >my.c && commit start
    local before
    before=$(git rev-parse HEAD)
    (cd ../library && planted work.h 100 && commit slow)
    git -C 'the library' pull -q && commit moved
    pushed main
    git submodule -q update --init --depth 1
    git fetch -q --unshallow --no-recurse-submodules
    run -2 pivot gate --base "$before" my.c "${SMALL[@]}"
    says "the submodule the library lacks the commit"
    BEFORE_PUSH=$before ARGUMENTS="my.c --instructions ${SMALL[*]}" run -1 "$ACTION" run
    says "Failed: slower"
}

@test "the cache key follows pivotbench's sources, and a cached pivot is not built again" {
    pull_request touch notes
    run -0 "$ACTION" build
    [[ ! -e $RUNNER_TEMP/pivot-build ]]

    mkdir -p copy/{.github/actions/gate,bench,generator,scripts,solvers}
    cp "$ACTION" copy/.github/actions/gate
    ln -s "$(type -P true)" copy/scripts/packages
    touch copy/CMakeLists.txt
    key() { GITHUB_OUTPUT=/dev/stdout copy/.github/actions/gate/gate prepare | grep '^key=pivot-'; }
    local first
    first=$(key)
    echo text >copy/README.md
    [[ $(key) == "$first" ]]
    echo 'int changed;' >copy/solvers/bfs.c
    [[ $(key) != "$first" ]]
}
