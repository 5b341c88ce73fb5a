#!/usr/bin/env bats
# The standard-input wrappers, built by the commands in their own first lines.

load ../cli/common

# works WRAPPER FIXTURE NAME: the wrapper's commands pass that solution, saved as NAME.
works() {
    local folder=$ROOT/solvers/examples/stdin build check
    cp "$ROOT/tests/fixtures/languages/$2" "$3"
    { read -r build && read -r check; } < <(sed -nE 's#^//(\t| {5})##p' "$folder/$1")
    ln -s "$folder" wrappers
    GOCACHE=$PWD/cache bash -ec "${build//PATH\/TO/wrappers}"
    pivot gen --size 5,9,100 --family scatter --count 3 -o boards
    pivot gen --size 6x11 --family maze -o oblong
    run -0 --separate-stderr bash -c "$check --boards boards --boards oblong --json"
    holds '.[0].verdict == "ok" and .[0].boards == 10'
}

@test "Go" {
    works wrapper.go moves.go solution.go
}

@test "C#" {
    works Wrapper.cs Moves.cs Solution.cs
}

@test "Swift" {
    command -v swiftc || skip "there is no swiftc; Debian has it from release 13, as swiftlang"
    works wrapper.swift moves.swift solution.swift
}
