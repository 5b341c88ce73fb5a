#!/usr/bin/env bats
# The command as a whole, and pivot list.
load common

@test "every command that the help names has a help with examples" {
    mapfile -t commands < <(pivot --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    ((${#commands[@]} >= 4))
    for command in "${commands[@]}"; do
        run -0 pivot "$command" --help
        says "Usage: pivot $command"
        [[ ${output#*Examples:} == *" pivot $command"* ]]
    done
}

@test "no command, an unknown command and an unknown option are bad usage" {
    run -2 pivot
    says Usage
    run -2 pivot frobnicate
    says "'frobnicate' is not a command"
    run -2 pivot list --frobnicate
    says frobnicate
}

@test "the version names the vector path" {
    PIVOT_ISA=scalar run -0 pivot --version
    says "vector path scalar"
}

@test "a list has one name a line, first" {
    run -0 bash -c "pivot list workloads | cut -d' ' -f1 | paste -sd,"
    [[ $output == open,uniform:0.10,uniform:0.20,uniform:0.25,scatter:0.30,scatter:0.40,maze,serpentine ]]
    pivot gen --size 9 >board
    for solver in $(pivot list solvers | cut -d' ' -f1); do
        [[ $(pivot solve --solver "$solver" board) == "$(pivot solve --solver reference board)" ]]
    done
    run -2 pivot list colours
    says "solvers, families or workloads"
}
