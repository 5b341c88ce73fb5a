#!/usr/bin/env bats
# Figures to publish, and what a report concludes, on made-up runs: see tests/fixtures/runs.jq.
# shellcheck disable=SC2016 # backticks in a title are the point

load common

# made_up DIR EXPRESSION
made_up() {
    mkdir -p "$1"
    jq -n -L "$ROOT/tests/fixtures" "include \"runs\"; $2" >"$1/run.json"
}

text_of() { xmllint --xpath 'string(/)' "$1"; }

# The time is the side squared, times 10, 11, 2 and 0.1.
FOUR='run(["bfs", "bitset", "a,b", "auto"]; ["open", "uniform:0.20"]; [10, 20, 40, 80];
          timed([10, 11, 2, 0.1][.who] * .n * .n; .who))'

@test "the speed-up plot has each line's figures, and enlarges the lines near the baseline" {
    made_up run "$FOUR"
    pivot report run
    [[ $(text_of run/speed-up-open.svg) == *100×*"Speed-up over bfs on open"*1.05×*"near 1×"* ]]
    awk '/^name.*bitset/ { found = 1 } found && $1 == 80 { print; exit }' run/speed-up-open.gp >row
    awk '{ exit !($3 < $2 && $2 < $4 && $2 > 0.89 && $2 < 0.93) }' row
    [ "$(xmllint --xpath '//section[@id="speed-up"]/div[1]/svg[2]//@data-name' run/index.html | xargs)" = "data-name=bitset data-name=bfs" ]
}

@test "a choice changes the ranking, the tables and the plots, and the stored run stays whole" {
    made_up run "$FOUR"
    pivot report run
    cp run/run.json run/results.csv .
    run -0 pivot report run --only a,b,bitset --workloads uniform:0.2 --sizes 10,20 --tables ranking,sizes
    says "Ranking at 20×20, uniform:0.20"
    [[ $output =~ 1\ +a,b\ +8..\ ns.*5\.[45].×.*bitset.*baseline && $output != *auto* && $output != *40×40* ]]
    [ "$(echo run/*.svg)" = "run/overview.svg run/speed-up-uniform-0.20.svg run/time-uniform-0.20.svg" ]
    run ! grep -q auto run/*.gp
    grep -q "shows 2 of the run.*s 4 contestants, on 2 of its 8 cases" run/index.html
    cmp results.csv run/results.csv
    diff <(jq 'del(.files)' run.json) <(jq 'del(.files)' run/run.json)
    pivot report run
    cmp run.json run/run.json
}

@test "a name that is not in the run is an error that lists those that are" {
    made_up run "$FOUR"
    run -2 pivot report run --only bfs,sweep
    says "no contestant 'sweep'. It has bfs, bitset, a,b, auto"
    run -2 pivot report run --workloads maze
    says "no workload 'maze'. It has open, uniform:0.20"
    run -2 pivot report run --sizes 10x20
    says "no size '10x20'. It has 10, 20, 40, 80"
    run -2 pivot report run --only auto --baseline bfs
    says "leaves out the baseline"
    [ "$(echo run/*)" = run/run.json ]
}

@test "a title stays text, in every picture and script" {
    local title=$'a_b^c {/:Bold x} `touch ran` <i>&\'" \\n %s'
    made_up run "$FOUR"
    pivot report run --title "$title" --pdf
    for picture in run/*.svg run/index.html; do
        [[ $(text_of "$picture") == *"$title"* ]]
    done
    [ "$(head -qc 4 run/overview.pdf run/speed-up-open.pdf)" = %PDF%PDF ]
    (cd run && gnuplot time-open.gp)
    [ -z "$(find . -name ran)" ]
    pivot report run --title $'two\nsystem("touch ran")'
    (cd run && gnuplot time-open.gp)
    [ -z "$(find . -name ran)" ]
    pivot report run --title ''
    run ! grep -q Abacus run/time-open.svg
}

@test "bench keeps its title and scale, and a linear axis starts at zero" {
    pivot bench bfs --quick --mode cold --sizes 10,20 --workloads maze --title Mazes --scale linear --pdf --out run
    rm run/time-maze.*
    pivot report run
    [ -s run/time-maze.pdf ]
    grep -q Mazes run/time-maze.svg
    grep -q '^set yrange \[0 :' run/time-maze.gp
    pivot report run --scale log
    grep -q '^set logscale y' run/time-maze.gp
}

@test "each script draws its picture with plain gnuplot, and an edited one is not overwritten" {
    made_up run "$FOUR"
    made_up history 'history_run(9)'
    made_up density density_run
    for folder in run history density; do
        pivot report "$folder"
        mkdir alone && cp "$folder"/*.gp alone
        for picture in "$folder"/*.svg; do
            (cd alone && LC_ALL=C.UTF-8 gnuplot "$(basename "$picture" .svg).gp")
            diff <(text_of "$picture") <(text_of "alone/${picture#*/}")
        done
        rm -r alone
    done
    echo "# mine" >>run/time-open.gp
    run -2 pivot report run
    says time-open.gp
    [ "$(tail -1 run/time-open.gp)" = "# mine" ]
}

@test "scripts can read the speed-ups, the ranking, the growth and the steps" {
    made_up run "$FOUR"
    pivot report run
    awk -F, '$1 == "auto" && $3 == 80 { n += $16 < $15 && $15 < $17 && $15 > 98 && $15 < 102 } END { exit n != 2 }' run/results.csv
    jq -e '.ranking | map([.rank, .contestant, .baseline]) == [[1, "auto", false], [2, "a,b", false], [3, "bfs", true], [4, "bitset", false]]
           and (.[1].speed_up - 5 | fabs) < 0.1' run/run.json
    jq -e '.ranking_cases | map([.workload, .rows]) == [["open", 80], ["uniform:0.20", 80]]' run/run.json
    jq -e '.growth | length == 8 and all(.exponent_low < 2 and 2 < .exponent_high and .from_side == 20 and .to_side == 80)' run/run.json
    [ "$(xmllint --xpath '//article[1]//sup/text()' run/index.html | xargs)" = "2.0±0.1 2.0±0.1 2.0±0.1 2.0±0.1" ]
    made_up history 'history_run(12)'
    pivot report history
    jq -e '[.steps[] | select(.workload == null) | [.from[:7], .to[:7], .change]]
           == [["c01001f", "c01002f", "slower"], ["c01002f", "c01004f", "faster"], ["c01006f", "c01007f", "slower"]]' history/run.json
}

@test "runs are compared from the older to the newer, in whatever order they are named" {
    made_up old 'run(["bfs"]; ["maze"]; [20]; timed(1000; 0)) | .date = "2024-01-02T00:00:00Z"'
    made_up new 'run(["bfs"]; ["maze"]; [20]; timed(2000; 0)) | .date = "2024-03-01T00:00:00Z"'
    run -0 --separate-stderr pivot report new old --markdown --tables times
    says "from old to new"
    says "2.00× slower"
    [ "$output" = "$(pivot report old new --markdown --tables times)" ]
}

@test "a run stored by release e860010 keeps all that it holds, and gains the plots and conclusions" {
    local old=$ROOT/tests/fixtures/run-e860010
    cp -r "$old" run
    pivot report run
    cmp "$old/gbench.json" run/gbench.json
    cut -d, -f-14 run/results.csv | cmp - "$old/results.csv"
    diff <(jq -S 'del(.files)' "$old/run.json") \
        <(jq -S 'del(.files, .ranking, .ranking_cases, .growth, (.results[] | .speed_up, .speed_up_low, .speed_up_high))' run/run.json)
    jq -e '.ranking[0].contestant == "wavefront"' run/run.json
    [ "$(echo run/speed-up*)" = "run/speed-up-maze.gp run/speed-up-maze.svg" ]
}
