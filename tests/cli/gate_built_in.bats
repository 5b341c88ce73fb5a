#!/usr/bin/env bats
# pivot gate --base in a checkout of pivotbench, which builds the runner twice.
load common
load gate

@test "--base finds a regression planted in a built-in, and a commit's built-in prints its route" {
    needs_valgrind
    cp -r "$ROOT"/{CMakeLists.txt,solvers,generator,bench,scripts} .
    # Two small solvers are enough, and build quickly.
    rm solvers/vector/*
    echo 'add_compile_options(-O0)' >>scripts/cmake/Settings.cmake
    perl -0pi -e 's/#define SOLVERS\(X\)(.*\\\n)*.*/#define SOLVERS(X) X(reference) X(bfs)/;
                  s/return &pivot_solver_\w+;/return &pivot_solver_bfs;/' solvers/registry.c
    sed -i '/^add_library(pivot_solvers_lowered/,$d' solvers/CMakeLists.txt
    git init -q . && commit first
    sed -i '/^static int solve(/,/^{/s/^{/{ for (volatile int i = 0; i < 1000; i++) continue;/' solvers/bfs.c
    run -1 --separate-stderr pivot gate --base HEAD --instructions "${SMALL[@]}" --json
    holds 'map([.contestant, .verdict]) == [["bfs", "slower"]]'

    pivot gen --size 6 --family maze >board.txt
    [ "$(pivot solve --solver bfs@HEAD --path board.txt)" = "$(pivot solve --solver bfs --path board.txt)" ]
}

@test "a runner that cannot list its solvers is an error, and not a tree without solvers" {
    git init -q . && mkdir -p bench/runner && touch bench/runner/protocol.h
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(p C)' \
        'add_executable(pivot-runner main.c)' >CMakeLists.txt
    echo 'int main(void) { return 1; }' >main.c
    commit first
    run -2 pivot gate --base HEAD "${SMALL[@]}"
    says 'pivot-runner list'
}
