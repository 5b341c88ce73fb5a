#!/usr/bin/env bats
# What the gate says beside its verdict: the cause, the command to repeat, memory, and its doubts.

load common
load gate
load languages
load project

COUNT=(--instructions "${SMALL[@]}")

# with FILE CODE [TOP]: a right solution that first runs the code.
with() {
    cp "$ROOT/tests/fixtures/planted.h" .
    printf '%s\n' '#include <stdlib.h>' '#include <time.h>' '#define solution search_board' '#include "planted.h"' \
        '#undef solution' "${3:-}" 'int solution(int **board, size_t rows, size_t cols)' '{' "$2" \
        'return search_board(board, rows, cols);' '}' >"$1"
}

@test "the old side is the merge base, also during a merge, and FILE@REV stays exact" {
    needs_valgrind
    git init -q && git checkout -qb main
    planted my.c 100 && commit start
    git branch topic
    planted my.c 0 && commit faster
    git checkout -q topic
    echo notes >README && commit notes
    run -0 pivot gate --base main my.c "${COUNT[@]}"
    says "against the merge base with main ($(git rev-parse --short=12 main~))"
    run -1 pivot gate my.c@main my.c "${COUNT[@]}"
    git -c user.name=test -c user.email=test@example.com merge -q --no-commit main
    planted my.c 50
    run -1 pivot gate --base main my.c "${COUNT[@]}"
    git reset -q --hard && git checkout -q --orphan unrelated && commit alone
    run -1 pivot gate --base main my.c "${COUNT[@]}"
    says "no merge base with main"
}

@test "a slower gate names the function and the line that gained, and its command repeats one case" {
    needs_valgrind
    project
    sed -i '1i /* every line moves */' src/search.c
    slow_down
    run -1 pivot gate --base main "${MAKE[@]}" --quick --sizes 10,30 --workloads open --seed 5 --threshold 7 --markdown s.md
    grep -A1 '^function ' <<<"$output" | grep -q '^shortest '
    grep -A1 '^line ' <<<"$output" | grep -q "^search.c:$(grep -n 'wait++' src/search.c | cut -d: -f1) "
    grep -q '^| search.c:.*wait++' s.md
    # shellcheck disable=SC2016 # the backticks are Markdown's
    grep -qx 'To repeat the worst case: `pivot gate --base .* --seed 5 --threshold 7`' s.md
    repeat_last -1
    says "slower in 1 of 1 case"
    run -1 pivot gate --base main "${MAKE[@]}" "${COUNT[@]}" --markdown s.md --json
    says '"functions":[{"function":"shortest"'
}

@test "valgrind is started only for a gate that fails, and without it the verdict stands" {
    skip_if_sanitized
    with old.c '' && with new.c 'for (volatile int i = 0; i < 200000; i++) {}'
    mkdir bin && printf '#!/bin/sh\ntouch %s/started\n' "$PWD" >bin/valgrind && chmod +x bin/valgrind
    PATH=$PWD/bin:$PATH run -0 pivot gate new.c old.c "${SMALL[@]}"
    [[ ! -e started ]]
    rm bin/valgrind
    for tool in cc as ld pivot; do ln -s "$(command -v "$tool")" bin; done
    run -1 env PATH="$PWD/bin" pivot gate old.c new.c "${SMALL[@]}"
    says "are not named"
    says "the package valgrind"
    says "Failed: slower"
}

@test "time that callgrind cannot see is not put down to a function" {
    needs_valgrind
    with old.c '' && with new.c 'if (rows == 30) nanosleep(&(struct timespec){0, 500000}, 0);'
    run -1 pivot gate old.c new.c "${SMALL[@]}"
    says "hardly grew"
    [[ $output != *"gained most"* ]]
}

@test "profile shows two side by side, largest difference first, and pairs lines that moved" {
    needs_valgrind
    project
    sed -i '1i /* every line moves */' src/search.c
    slow_down
    run -0 --separate-stderr pivot profile .@main . --sizes 20 --workloads maze --json
    holds '.[0] | .functions[0].function == "shortest" and (.lines[0].source | contains("wait++"))'
    holds '.[0] | [.lines[] | .new.instructions - .old.instructions | fabs] | . == (sort | reverse)'
    holds '.[0].lines[] | select(.source == "queue[tail++] = 2 * cell + upright;") | .new.line == .old.line + 1'
    holds '.[0] | ([.functions[].new.instructions] | add) - .new.instructions | fabs < 0.01'
    run -0 pivot profile --build make out/librobot.a out/librobot.a@main --sizes 20 --workloads maze
    grep -A1 '^function ' <<<"$output" | grep -q '^shortest .* -[0-9,]*$'
    run -2 pivot profile bfs bitset --out file
}

@test "a wrong answer ends with a command that meets its board, small or large" {
    skip_if_sanitized
    with old.c ''
    with large.c 'if (search_board(board, rows, cols) > 600) return 1;'
    run -1 pivot gate old.c large.c --workloads open --seed 3
    [[ $output =~ wrong\ on\ a\ [0-9]+x[0-9]+\ board ]]
    repeat_last -1
    compgen -G 'pivot-failures/large-c-wrong-*'
    # shellcheck disable=SC2016 # it must stay text
    local name='-`a` $(b)|*.c'
    with "./$name" 'if (rows < 8) return 1;'
    run -1 pivot gate "${SMALL[@]}" --markdown s.md -- old.c "$name"
    [[ ${lines[-1]} == '  echo 0'* ]]
    repeat_last -1
    says wrong
    grep -qF "check ./'$name' --boards - \`\`" s.md
    # shellcheck disable=SC2016
    grep -qF -- '-\`a\` \$(b)\|\*.c' s.md
}

@test "the summary's command has no secret, and the terminal's is whole" {
    skip_if_sanitized
    with old.c '' && echo 'int solution' >new.c
    CFLAGS=-DKEY=hidden run -1 pivot gate old.c new.c --build 'env TOKEN=hidden true' --markdown s.md --junit j.xml
    says "CFLAGS=-DKEY=hidden pivot check new.c --build 'env TOKEN=hidden true'"
    run ! grep hidden s.md j.xml
    grep -qF 'BUILD_1:?' s.md
}

@test "counts are exact only if they repeat, also with a salt that changes once a second" {
    needs_valgrind
    with plain.c ''
    run -0 pivot gate plain.c plain.c "${COUNT[@]}"
    says exact
    with salted.c 'for (volatile int i = 0; i < 100 * (time(0) % 64); i++) {}'
    run -3 pivot gate salted.c salted.c "${COUNT[@]}"
    says "its counts do not repeat"
    [[ $output != *" exact "* ]]
    run -0 --separate-stderr pivot gate salted.c plain.c "${COUNT[@]}" --threshold 500 --json
    holds '.[0] | (.exact | not) and .low_percent < .high_percent'
}

@test "fewer instructions with many more cache misses come with a warning" {
    needs_valgrind
    local top='static unsigned table[1 << 22], at;'
    with old.c 'for (int i = 0; i < 4000; i++) at = (at + 1 + ((volatile unsigned *)table)[at]) % (1 << 22);' "$top"
    with new.c 'for (int i = 0; i < 3000; i++) at = (at + 4099 + ((volatile unsigned *)table)[at]) % (1 << 22);' "$top"
    run -0 pivot gate old.c new.c "${COUNT[@]}"
    says faster
    says "cache misses"
    with same.c '' "$top"
    run -0 pivot gate old.c same.c "${COUNT[@]}"
    [[ $output != *cache* ]]
}

@test "only a solver that takes a vector path is said to" {
    needs_valgrind
    with plain.c ''
    run -1 pivot gate zero-one plain.c "${COUNT[@]}"
    [[ ${lines[0]} != *path* ]]
    run -0 --separate-stderr pivot gate plain.c plain.c "${COUNT[@]}" --json
    holds '.[0].vector_path == "none"'
    PIVOT_ISA=scalar run -0 pivot gate bfs wavefront "${COUNT[@]}"
    says "on the scalar path"
}

@test "a new table is shown, and fails with --memory-threshold" {
    skip_if_sanitized
    local fast=("${SMALL[@]}" --threshold 1000)
    with old.c '' && with new.c 'static char *volatile table; if (!table) table = malloc(200 << 20);'
    run -0 pivot gate old.c new.c "${fast[@]}"
    [[ $output =~ memory\ grew\ from\ [0-9.]+\ KiB\ to\ 200\ MiB ]]
    run -1 pivot gate old.c new.c "${fast[@]}" --memory-threshold 50 --junit j.xml
    says "Failed: memory grew by more than 50%"
    grep -q '<failure message="more memory"' j.xml
    repeat_last -1
    run -0 --separate-stderr pivot gate new.c old.c "${fast[@]}" --memory-threshold 0 --json
    holds '.[0] | .memory == "less" and .old_memory_bytes > 200 * 1048576'
    with page.c 'static volatile char page[4096]; page[0] = page[4095] = 1;'
    run -0 pivot gate old.c page.c "${fast[@]}" --memory-threshold 0
    [[ $output != *memory* ]]
}

@test "memory that cannot be measured does not pass its threshold" {
    skip_if_sanitized
    with old.c ''
    with new.c 'if (rows == 31) { if (!fork()) _exit(0); wait(0); }' $'#include <unistd.h>\n#include <sys/wait.h>'
    run -3 pivot gate old.c new.c --quick --sizes 31 --workloads open --threshold 100000 --memory-threshold 10
    says "the memory cannot be measured"
}
