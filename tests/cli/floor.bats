#!/usr/bin/env bats
# The two measures of how little is left to gain: the floor, and reading a file.

load common

@test "the floor benchmark gives a solve's cost in passes over the board" {
    run -0 --separate-stderr pivot-gbench-floor --benchmark_filter=open --benchmark_min_time=0.001 \
        --benchmark_format=json
    holds '.[0].benchmarks | length == 1 and .[0].floors > 0 and .[0].floor_ns > 0'
    run -2 pivot-gbench-floor --benchmark_filter=nothing
    PIVOT_ISA=mmx run -2 pivot-gbench-floor
    says "'mmx' is not a vector path"
}

@test "scripts/end-to-end compares with wc and gives the peak memory" {
    PIVOT=pivot run -0 "$ROOT/scripts/end-to-end" --count 3 --solver sweep
    [[ $output == *"wc -l boards"*"times faster"*" KiB at most: ./pivot solve --solver sweep --jobs 1"* ]]
}

@test "scripts/end-to-end refuses what it cannot run" {
    export PIVOT=pivot
    run -2 "$ROOT/scripts/end-to-end" --count
    run -2 "$ROOT/scripts/end-to-end" --count 3 --solver nothing
    says "there is no solver 'nothing'"
}
