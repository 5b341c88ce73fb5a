#!/usr/bin/env bats
# Baselines, histories, densities, routes, memory and slow boards, on the runs of
# tests/fixtures/runs.jq.
# shellcheck disable=SC2016 # backticks in subjects are the point

load common

# made_up DIR RUN
made_up() {
    mkdir -p "$1"
    jq -n -L "$ROOT/tests/fixtures" "include \"runs\"; $2" >"$1/run.json"
}

fits() { [ "$(LC_ALL=C.UTF-8 wc -L <<<"$output")" -le 80 ]; }
text_of() { xmllint --xpath 'string(/)' "$1"; }

TWO='detailed_run(["bfs", "mine.c"]; ["maze"]; [10, 20])'

@test "memory and slow boards are printed, plotted and kept, and a missing figure is not 0" {
    made_up run "$TWO | .results[0] |= del(.memory_bytes, .p99_ns)"
    run -0 pivot report run
    [[ $output != *Memory* && $output == *'--tables speed-ups,times,sizes,slow-boards'* ]]
    run -0 pivot report run --tables slow-boards
    says "Memory and slow boards at 20×20, with the route"
    [[ $output =~ mine.c\ +400\ B\ +7.20\ µs\ +16.0\ µs\ +40.0\ µs ]]
    says "pivot gen --family maze --size 20 --index 1"
    [ "$(cut -d, -f11-14 run/results.csv | xargs)" = "memory_bytes,p50_ns,p99_ns,max_ns ,900.00,,5000.00 100,1800.00,4000.00,10000.00 0,3600.00,8000.00,20000.00 400,7200.00,16000.00,40000.00" ]
    jq -e '.path and .results[0].memory_bytes == null and (.results[3].slowest | endswith("--index 1"))' run/run.json
    [[ $(text_of run/memory-maze.svg) == *"256 B"* ]]
    for plot in run/*.svg; do grep -q "with the route" "$plot"; done
    made_up damaged "$TWO | .results[1].memory_bytes = -1"
    run -2 pivot report damaged
    says "result 2 is damaged"
}

@test "every table says what was timed, and runs with and without the route do not pass as alike" {
    made_up route "$TWO"
    made_up distance "$TWO | del(.path) | (.results[] | .median_ns, .low_ns, .high_ns) /= 2"
    run -0 pivot report distance --markdown --tables ranking,speed-ups,times,sizes,slow-boards
    [ "$(grep -c 'distance only' <<<"$output")" = 5 ]
    run -0 pivot report distance route --markdown
    says "These runs timed different work"
    says "| bfs (route, with the route) | 4.01 µs |"
    jq 'del(.path)' route/run.json >edited && mv edited route/run.json
    run -0 pivot report distance route --markdown
    says "| bfs (route) | **4.01 µs (2.00× slower)** |"
}

@test "--baseline is kept with the run, and an unknown label changes nothing" {
    made_up run "$TWO"
    pivot report run --baseline mine.c
    run -0 pivot report run --markdown --tables speed-ups
    says "Speed-up over mine.c at"
    cp -r run before
    run -2 pivot report run --baseline mine
    says "no contestant has the label 'mine'; the labels are bfs mine.c"
    diff -r run before
    run -2 pivot bench bfs --baseline auto --out new
    says "no contestant has the label 'auto'"
    [ ! -e new ]
    pivot bench bfs sweep --baseline sweep --quick --mode cold --sizes 5 --workloads open --out new
    jq -e '.baseline == "sweep" and (.command | contains("--baseline sweep"))' new/run.json
    [ "$(echo new/*.svg)" = new/overview.svg ]
}

@test "a history is in order, names only its real changes, and marks the broken versions" {
    made_up run 'history_run(12)'
    run -0 --separate-stderr pivot report run
    fits
    [ "$(grep -o '^- c0[0-9]*f' <<<"$output" | xargs)" = "- c01002f - c01004f - c01007f" ]
    [[ $output =~ c01003f\ +build-error\ +Forget.*c01005f\ +wrong\ +Miss ]]
    [[ $output =~ my.c@c01000f[^$'\n']*baseline ]]
    [[ $(text_of run/history.svg) == *Start*'<b>things</b> & `t'*build-error*큐를*wrong*"part 11"* ]]
    run -0 pivot report run --markdown --baseline my.c@c01003f
    says "6.00× faster than c01002f in the geometric mean"
    says "1.48× slower on maze at 20×20."
    says "The baseline my.c@c01003f is not ranked, so speed-ups are over my.c@c01000f."
}

@test "a range of densities is plotted, and a run of one size has no plot against size" {
    made_up run density_run
    run -0 pivot report run --plot
    says "on scatter at 20×20 against density"
    [ "$(echo run/*.svg)" = "run/density-scatter.svg run/overview.svg" ]
    jq 'del(.results[4, 5])' run/run.json >edited && mv edited run/run.json
    pivot report run
    [ "$(echo run/*.svg)" = run/overview.svg ]
}

@test "two densities are plotted if a range was asked for, which an older run has only in its command" {
    pivot bench bfs --workloads scatter:0.1..0.2:0.1 --sizes 5 --quick --out asked
    [ "$(jq -c .density_ranges asked/run.json)" = '["scatter"]' ]
    for change in '.command = ""' 'del(.density_ranges)'; do
        rm -rf run && mkdir run && jq "$change" asked/run.json >run/run.json
        pivot report run
        [ -e run/density-scatter.svg ]
    done
    jq '.density_ranges = []' run/run.json >edited && mv edited run/run.json
    pivot report run
    [ ! -e run/density-scatter.svg ]
}

@test "several files of boards are all ranked, each by its name" {
    made_up run 'detailed_run(["bfs", "b"]; ["a.txt", "b.txt"]; [10, 20]) | .boards_from_file = true'
    run -0 pivot report run --markdown
    says "Ranking on 2 files, geometric mean of 4 cases"
    says "| b.txt 10×10 |"
}

@test "tables fit 80 columns and keep long labels whole" {
    local long=풀이/아주-긴-이름을-가진-너비-우선-탐색-프로그램
    made_up run "detailed_run([range(3) | \"$long-\\(.)-입니다.py\"]; [range(9) | \"load\\(.)\"]; [10, 1000])"
    cp -r run other
    for runs in run "run other"; do
        # shellcheck disable=SC2086 # one folder or two
        run -0 --separate-stderr pivot report $runs --out "out $runs" --tables ranking,speed-ups,times,sizes,slow-boards
        fits
        says "$long-2-입니다.py"
    done
    for subject in solvers families workloads; do
        run -0 pivot list "$subject"
        fits
    done
}

@test "a PNG shows ? for what no font has, with a warning" {
    echo '<fontconfig/>' >no-fonts.conf
    for name in 풀이 '??'; do made_up "$name" "detailed_run([\"$name.py\"]; [\"open\"]; [10])"; done
    FONTCONFIG_FILE=$PWD/no-fonts.conf run -0 pivot report 풀이 --png
    says "no font for some characters"
    FONTCONFIG_FILE=$PWD/no-fonts.conf run -0 pivot report '??' --png
    [[ $output != *font* ]]
    cmp 풀이/overview.png '??/overview.png'
    grep -q 풀이.py 풀이/overview.svg
}
