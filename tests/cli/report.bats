#!/usr/bin/env bats
# A run's folder, and pivot report.

load common

TINY=(bfs --quick --mode cold --sizes "40,50")

setup_file() {
    pivot bench "${TINY[@]}" --workloads open,uniform:0.10 --out "$BATS_FILE_TMPDIR/stored"
}

stored() { cp -r "$BATS_FILE_TMPDIR/stored" "$1"; }

# edit DIR FILTER: changes a stored run.
edit() {
    jq "$2" "$1/run.json" >edited
    mv edited "$1/run.json"
}

@test "a run has its figures, well-formed plots and a page that needs nothing else" {
    stored run
    local memory="run/memory-open.svg run/memory-uniform-0.10.svg "
    if sanitized; then memory=; fi # its malloc cannot be measured
    [ "$(echo run/*.svg)" = "${memory}run/overview.svg run/time-open.svg run/time-uniform-0.10.svg" ]
    [ "$(find run -type f ! -name '*.svg' ! -name '*.gp' | sort | xargs)" = "run/index.html run/results.csv run/run.json" ]
    xmllint --noout run/*.svg run/index.html
    [ "$(xmllint --xpath 'count(//article/svg)' run/index.html)" = 2 ]
    [ "$(xmllint --xpath 'count(//@src | //@href[not(starts-with(., "#"))])' run/index.html)" = 0 ]
    grep -Eq '>[0-9.]+ (µs|ms)<' run/time-open.svg
}

@test "report redraws the same folder, in place or elsewhere" {
    stored run
    run -0 pivot report run --out copy
    says "Ranking at 50×50"
    diff -r run copy
    rm copy/*.svg copy/index.html
    pivot report copy
    diff -r run copy
}

@test "without --out each run gets a new folder, which git does not see" {
    git init -q
    pivot bench "${TINY[@]}" --workloads open
    pivot bench "${TINY[@]}" --workloads open
    local runs=(pivot-runs/20*/results.csv)
    [ "${#runs[@]}" = 2 ]
    [ -z "$(git status --porcelain)" ]
}

@test "replacing a run removes its stale files and nobody else's" {
    stored run
    touch run/notes.txt run/time-mine.svg outside.svg
    edit run '.files += ["notes.txt", "../outside.svg"]'
    pivot bench "${TINY[@]}" --workloads maze --out run
    [ "$(echo run/time-* run/*.txt ./*.svg)" = "run/time-maze.gp run/time-maze.svg run/time-mine.svg run/notes.txt ./outside.svg" ]
}

@test "a file that is not a run's is never overwritten" {
    mkdir site
    echo mine >site/index.html
    run -2 pivot bench "${TINY[@]}" --workloads open --out site
    says "site/index.html is not part of a run"
    [ "$(cat site/*)" = mine ]
    run -2 pivot bench "${TINY[@]}" --workloads open --out site/index.html/run
    says "Not a directory"
}

@test "an interrupt or a failed write leaves the old run as it was" {
    stored run
    run -124 timeout -s INT 1 pivot bench --workloads maze --out run
    diff -r run "$BATS_FILE_TMPDIR/stored"
    [ -z "$(ls -A "$TMPDIR")" ]

    stored other
    edit other '.notes = ["a long note " * 30000]'
    run -2 bash -c 'ulimit -f 300; pivot report other --out run'
    says "cannot write run/index.html"
    diff -r run "$BATS_FILE_TMPDIR/stored"
}

@test "the figures are kept when gnuplot fails" {
    mkdir bin
    printf '#!/bin/sh\necho out of ink >&2; exit 1\n' >bin/gnuplot
    chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH run -2 pivot bench "${TINY[@]}" --workloads open --out run
    says "out of ink"
    pivot report run
    [ -s run/overview.svg ]
}

@test "names stay text in the plots, the page and the CSV" {
    stored run
    # shellcheck disable=SC2016 # the backticks are the point
    export NAME='=a_b `touch ran` <b>&amp;"@x 한글' PLACE=$'\'|it\'s\n$x/..%s\\'
    edit run '.contestants[0] = env.NAME | .results[].contestant = env.NAME
              | .results[0, 1].workload = env.PLACE | .processor = env.NAME'
    pivot report run --out '<odd> |name'
    cd '<odd> |name'
    xmllint --noout ./*.svg index.html
    [[ $(xmllint --xpath 'string(/)' overview.svg) == *"$NAME"* ]]
    [[ $(xmllint --xpath 'string(/)' overview.svg) == *"'|it's"*"\$x/..%s\\"* ]]
    [[ $(xmllint --xpath 'string(//table)' index.html) == *"$NAME"* ]]
    grep -q "^\"'=a_b" results.csv
}

@test "a damaged or newer run is refused with its cause" {
    run -2 pivot report nowhere
    says nowhere/run.json
    stored run
    edit run '.results[1].median_ns = -1'
    run -2 pivot report run
    says "result 2 is damaged"
    edit run '.results[0].median_ns = 1e12'
    run -2 pivot report run
    says "result 1 is damaged"
    edit run '.format_version = 2'
    run -2 pivot report run
    says "version 2"
    echo '{' >run/run.json
    run -2 pivot report run
    says "run/run.json:2:"
}

@test "a file beyond its limit, a device and a pipe are refused unread" {
    cp -r "$ROOT/tests/fixtures/run-1.0" run
    truncate -s 1025M run/gbench.json
    run -2 pivot report run --markdown
    says "gbench.json: it is larger than the limit of 1024 MiB"
    truncate -s 257M run/run.json
    run -2 pivot report run --markdown
    says "run.json: it is larger than the limit of 256 MiB"
    ln -sf /dev/zero run/run.json
    run -2 pivot report run --markdown
    says "a device or a pipe"
    rm run/run.json
    mkfifo run/run.json
    run -2 timeout 60 pivot report run --markdown
    run -2 timeout 60 pivot report "$BATS_FILE_TMPDIR/stored" --out run
    says "is not part of a run"
}

@test "a redraw keeps permissions, clears what a killed one left, and never follows a link" {
    stored run
    chmod 640 run/results.csv
    mkdir run/.pivot-0.part
    touch run/.pivot-0.part/index.html
    pivot report run
    [ "$(stat -c %a run/results.csv)" = 640 ]
    diff -r run "$BATS_FILE_TMPDIR/stored"
    echo mine >mine.html
    ln -sf ../mine.html run/index.html
    run -2 pivot report run
    says "run/index.html is not part of a run"
    [ "$(cat run/index.html)" = mine ]
}

@test "a redraw changes nothing if gnuplot leaves a plot unfinished" {
    stored run
    mkdir bin
    printf '#!/bin/sh\n%s "$@" && truncate -c -s 99 time-open.svg\n' "$(command -v gnuplot)" >bin/gnuplot
    chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH run -2 pivot report run
    says "gnuplot did not finish"
    diff -r run "$BATS_FILE_TMPDIR/stored"
}
