#!/usr/bin/env bats
# pivot gate. No test here depends on how long anything takes.
load common

SMALL=(--sizes 30 --workloads uniform:0.20)

needs_valgrind() {
    if sanitized; then skip "valgrind cannot run a sanitized runner"; fi
}

# planted FILE PERCENT
planted() {
    cp "$ROOT/tests/fixtures/planted.h" "$(dirname "$1")"
    printf '#define EXTRA_PERCENT %d\n#include "planted.h"\n' "$2" >"$1"
}

commit() {
    git add -A
    git -c user.name=test -c user.email=test@example.com commit -qm "$1"
}

@test "a planted 2% more instructions fails, and the counts repeat exactly" {
    needs_valgrind
    planted old.c 0
    planted new.c 2
    run -1 --separate-stderr pivot gate old.c new.c --instructions --workloads uniform:0.20 --json
    holds '.[0] | .verdict == "slower" and .change_percent > 1.5 and .change_percent < 2.5 and
                  .unit == "instructions" and (.vector_path | IN("scalar", "avx2", "neon"))'
    old=$(jq .old <<<"$output")
    run -0 --separate-stderr pivot gate old.c old.c --instructions --workloads uniform:0.20 --json
    holds ".[0] | .verdict == \"same\" and .old == $old and .new == $old"
}

@test "one slower case fails, whatever the average, and every report says so" {
    needs_valgrind
    echo before >summary
    GITHUB_STEP_SUMMARY=summary PIVOT_ISA=scalar run -1 pivot gate bfs zero-one --instructions \
        --sizes 40 --workloads open,uniform:0.10,serpentine --junit report.xml --markdown report.md
    says "on the scalar path"
    says "Failed: slower in 1 of 3 cases"
    [[ $(xmllint --xpath 'string(//testcase[failure]/@name)' report.xml) == "bfs -> zero-one serpentine 40x40" ]]
    grep -q '^| bfs -\\> zero-one | serpentine | 40x40 .* \*\*slower\*\* |$' report.md
    [[ $(<summary) == "before"$'\n'"$(<report.md)" ]]
}

@test "faster but wrong fails, though it is right on the boards that are timed" {
    run -1 --separate-stderr pivot gate "$ROOT/solvers/examples/solution.c" \
        "$ROOT/solvers/specimens/no_diagonal.c" --workloads open --json
    holds 'length == 1 and (.[0] | .verdict == "wrong" and (.detail | test("new side.*expected")))'
}

@test "the time gate links each side afresh for every sample" {
    planted old.c 0
    cat >cc <<'END'
#!/usr/bin/env bash
for word; do [[ $word == *.ld ]] && cksum <"$word" >>"$LINKS"; done
exec cc "$@"
END
    chmod +x cc
    CC=$PWD/cc LINKS=$PWD/links run -0 --separate-stderr \
        pivot gate old.c old.c "${SMALL[@]}" --threshold 100000 --json
    holds ".[0] | .verdict != \"undecided\" and .samples >= 7 and 2 * .samples == $(sort -u links | wc -l)"
    [[ ${stderr:-} != *"could not be linked"* ]]
}

@test "with too little time it exits 3 and says so" {
    planted old.c 0
    run -3 pivot gate old.c old.c "${SMALL[@]}" --seconds 0.001
    says undecided
    says "too few to bound"
}

@test "a solution that spoils its globals is gated with one call a process" {
    planted old.c 0
    printf '%s\n' '#define solution once' '#include "planted.h"' '#undef solution' 'static int calls;' \
        'int solution(int **b, size_t r, size_t c) { return once(b, r, c) + calls++; }' >new.c
    run -0 pivot gate old.c new.c "${SMALL[@]}" --threshold 100000
    says "each process solves one board"
}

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

@test "bad usage names its cause" {
    run -2 pivot gate bfs
    says "name two contestants"
    run -2 pivot gate bfs cmd:true "${SMALL[@]}"
    says "another cmd:"
    run -2 pivot gate bfs "$ROOT/solvers/examples/solution.py" --instructions "${SMALL[@]}"
    says "solution.py is neither"
    run -2 pivot gate bfs "$ROOT/solvers/examples/solution.c" --sizes 101 --workloads open
    says "the judge would not give"
}
