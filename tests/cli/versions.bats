#!/usr/bin/env bats
# Old versions of the programs that pivot runs. tests/full/versions tries real ones.

load common

# pretend PROGRAM VERSION [SCRIPT]: it gives that version, and runs the script before its work.
pretend() {
    local real
    real=$(command -v "$1")
    mkdir -p bin
    # shellcheck disable=SC2016 # the script expands these
    printf '#!/bin/sh\n[ "$1" = --version ] && exec echo "%s"\n%s\nexec "%s" "$@"\n' \
        "$2" "${3:-}" "$real" >"bin/$1"
    chmod +x "bin/$1"
}

BENCH=(pivot bench bfs --mode process --quick --sizes 5 --workloads open --json)

@test "a program that is too old is refused, with both versions" {
    pretend hyperfine 'hyperfine 1.9.0'
    PATH=$PWD/bin:$PATH run -2 "${BENCH[@]}"
    says "hyperfine 1.9 is too old: pivot needs 1.12"
    pretend gnuplot 'gnuplot 5.2 patchlevel 8'
    PATH=$PWD/bin:$PATH run -2 pivot bench bfs
    says "gnuplot 5.2 is too old"
    pretend valgrind valgrind-3.15.0
    PATH=$PWD/bin:$PATH run -2 pivot gate bfs bfs --instructions
    says "valgrind 3.15 is too old"
}

@test "hyperfine 1.12 times through a shell, and the run says so" {
    pretend hyperfine 'hyperfine 1.12.0' 'case "$*" in *--shell=none*) exit 1 ;; esac'
    PATH=$PWD/bin:$PATH run -0 --separate-stderr "${BENCH[@]}" --out run
    holds 'length == 1 and .[0].status == "ok" and .[0].median_ns > 0'
    grep -q 'through a shell' run/run.json
}
