#!/usr/bin/env bats
# pivot bench and pivot-gbench: what is timed, and what is refused.
# shellcheck disable=SC2154 # bats sets $stderr

load common

SMALL=(--quick --workloads maze --out run)

# solution FILE STATEMENTS: a right solution in the judge's form that first runs the statements.
solution() {
    cat "$ROOT/tests/fixtures/timed_solution.h" - >"$1" <<END
int solution(int **board, size_t n, size_t cols) { $2; return least_moves(board, (int)n); }
END
}

# column N CONTESTANT: that field of the contestant's rows, on one line.
column() {
    awk -F, -v n="$1" -v who="$2" '$1 == who { print $n }' run/results.csv | xargs
}

@test "warm mode gives everyone the same boards, round by round, and each figure an interval" {
    BENCHMARK_FILTER=nothing BENCHMARK_REPETITIONS=3 BENCHMARK_TIME_UNIT=ms \
        run -0 --separate-stderr pivot bench bfs wavefront --sizes 40,20 "${SMALL[@]}"
    says "Ranking at 40×40"
    [[ $stderr != *DEBUG* ]]
    [ "$(head -1 run/results.csv)" = contestant,workload,rows,cols,mode,status,median_ns,low_ns,high_ns,boards,memory_bytes,p50_ns,p99_ns,max_ns,speed_up,speed_up_low,speed_up_high ]
    [ "$(column 3 bfs) $(column 5 bfs) $(column 6 bfs)" = "20 40 warm warm ok ok" ]
    sanitized || [ "$(column 10 bfs)" = "$(column 10 wavefront)" ] # a slow one takes fewer
    jq -e '.results | length == 4 and all(.boards > 50 and (.samples_ns | length) == 6
           and 0 < .low_ns and .low_ns <= .median_ns and .median_ns <= .high_ns)' run/run.json
    jq -e '[.benchmarks[] | select(.run_type == "iteration").round] == [range(24) % 6]' run/gbench.json
    jq -e '.busy_percent >= 0 and (.warnings | length > 0) == (.busy_percent > 15) or .busy_percent == 15' run/run.json
    jq -e '.format_version == 1 and .seed == 0 and
           all(.commit, .compiler, .flags, .processor, .vector_path; type == "string")' run/run.json
    run ! grep -rF -e "$PIVOT_BUILD" -e "$BATS_TEST_TMPDIR" run
    [ -z "$(ls -A "$TMPDIR")" ]
}

@test "a wrong solver gets no time, even on boards that it gets right" {
    run -1 pivot bench "$ROOT/tests/fixtures/wrong_plugin.c" bfs --quick --workloads open \
        --sizes 30,40 --out run
    says "wrong_plugin.c: wrong on a board that"
    [ "$(column 6 wrong_plugin.c) $(column 6 bfs)" = "wrong wrong ok ok" ]
    [ -z "$(column 7 wrong_plugin.c)" ]
    run ! grep wrong_plugin run/gbench.json
    jq -e '.command | startswith("pivot bench wrong_plugin.c bfs")' run/run.json
}

@test "wrong at one size is no time at any size, and a build error is a status" {
    solution late.c 'if (n == 40) return 1'
    echo 'not C' >broken.c
    run -1 pivot bench late.c broken.c --sizes 30,40 "${SMALL[@]}"
    says "got 1"
    [ "$(column 6 late.c) $(column 6 broken.c)" = "wrong wrong build-error build-error" ]
}

# late FILE STATEMENT: runs the statement at 40x40, once it has been built and timed for a round.
late() {
    solution "$1" "static int calls; if (n == 40 && ++calls == 3) {
        FILE *f = fopen(\"$PWD/marks\", \"a\"); fputc(0, f); long marks = ftell(f); fclose(f);
        if (marks == 5) { $2; } }"
    sed -i '1i #include <stdio.h>' "$1"
}

@test "the cases of a round come in a random order" {
    solution logged.c "static int calls; if (!calls++ && n % 2 && n > 36 && n < 42) {
        FILE *f = fopen(\"$PWD/order\", \"a\"); fprintf(f, \"%zu\\n\", n); fclose(f); }"
    sed -i '1i #include <stdio.h>' logged.c
    pivot bench logged.c --sizes 37,39,41 "${SMALL[@]}"
    [[ $(uniq order | xargs) == *"41 39 37"* ]]
}

@test "gbench.json has the same names in every run, with aggregates and the solver's own time" {
    pivot bench bfs wavefront --sizes 20 "${SMALL[@]}"
    jq -e '[.benchmarks[].name] | unique == [("bfs", "wavefront") + "/maze/20x20/manual_time"
           | . + ("", "_cv", "_mean", "_median", "_stddev")]' run/gbench.json
    jq -e --slurpfile run run/run.json '.context.num_cpus > 0 and (.benchmarks | all(.cpu_time == .real_time)
           and (map(select(.aggregate_name == "median"))[0].real_time / $run[0].results[0].median_ns - 1 | fabs) < 1e-4)' \
        run/gbench.json
}

@test "a failure in the timed rounds takes back the earlier samples" {
    late flaky.c 'return 1'
    run -1 pivot bench flaky.c --mode warm --sizes 30,40 "${SMALL[@]}"
    says "--mode cold"
    jq -e '.benchmarks == []' run/gbench.json
    [ "$(column 6 flaky.c)" = "wrong wrong" ]
    [ -z "$(column 7 flaky.c)" ]
    rm marks
    run -0 pivot bench flaky.c --sizes 40 "${SMALL[@]}"
    jq -e '.mode == "cold" and (.results[0].samples_ns | length) == 6' run/run.json
    [ ! -e run/gbench.json ]
}

@test "a rare crash is reported with the command that writes its board" {
    solution rare.c 'if (n == 21 && count_walls(board, n) == 110 &&
        board[3][3] && board[5][5] && board[7][9]) abort()'
    run -1 pivot bench rare.c --quick --sizes 21 --workloads uniform:0.25 --out run
    says "rare.c: crash on the board of"
    [ "$(column 5 rare.c) $(column 6 rare.c)" = "warm crash" ]
    read -ra command < <(grep -o 'pivot gen [^`]*' <<<"$output")
    "${command[@]}" >board
    run -1 pivot check rare.c --boards board --no-shrink
}

@test "every round has new boards, and no process solves one twice" {
    solution spy.c "if (n == 21 && count_walls(board, n) == 110) { FILE *f = fopen(\"$PWD/seen\", \"a\");
        for (size_t i = 0; i < n * n; i++) fputc('0' + board[i / n][i % n], f);
        fprintf(f, \" %d\\n\", (int)getpid()); fclose(f); }"
    sed -i '1i #include <stdio.h>\n#include <unistd.h>' spy.c
    run -0 pivot bench spy.c --quick --sizes 21 --workloads uniform:0.25 --out run
    repeated=$(sort seen | uniq -d | cut -d' ' -f1 | sort -u | wc -l) # those for warming up
    (($(cut -d' ' -f1 seen | sort -u | wc -l) - repeated >= $(column 10 spy.c)))
}

@test "a run uses what it built at its start" {
    late mine.c "remove(\"$PWD/mine.c\")"
    run -0 pivot bench mine.c --sizes 40 "${SMALL[@]}"
    [[ ! -e mine.c && $(column 6 mine.c) == ok ]]
}

@test "every round links the code afresh, with GNU ld and with lld" {
    solution right.c ''
    link_logger
    for linker in bfd lld; do
        CC=$PWD/cc CFLAGS=-fuse-ld=$linker run -0 pivot bench right.c --sizes 20 "${SMALL[@]}"
        [[ $output != *"could not be linked"* ]]
    done
    (($(sort -u links | wc -l) >= 12))
}

@test "remembered answers do not win, on one open board either" {
    solution memo.c 'static int known[101]; int walls = 0;
        for (size_t i = 0; i < n; i++) walls |= board[i][n - 1 - i] | board[i][i];
        for (size_t i = 0; i < n * n && !walls; i++) walls = board[i / n][i % n];
        if (!walls && known[n]) return known[n];
        for (volatile int i = 0; !walls && i < 100; i++) known[n] = least_moves(board, (int)n)'
    run -0 pivot bench memo.c --quick --sizes 20 --workloads open --out run
    says "cold mode, because memo.c remembers its answers"
}

@test "a timeout is a marked point, larger sizes are skipped, and the run goes on" {
    solution slow.c 'for (volatile int spin = n == 30 || n == 40; spin;) {}'
    run -1 pivot bench slow.c bfs --sizes 20,30,40 --time-limit 0.3 "${SMALL[@]}"
    [ "$(column 6 slow.c) $(column 6 bfs)" = "ok timeout skipped ok ok ok" ]
    grep -q '>timeout<' run/time-maze.svg
}

@test "a hang on a small board is a finding, even if that size is not timed" {
    solution hang.c 'for (volatile int spin = n == 6; spin;) {}'
    run -1 pivot bench hang.c --sizes 20 --time-limit 0.2 "${SMALL[@]}"
    says "hang.c: timeout on a board that"
    [ "$(column 6 hang.c)" = ok ]
}

@test "a solution that spoils its globals is timed cold, unless warm was asked for" {
    solution once.c 'static int calls; if (calls++) return 0'
    run -0 pivot bench once.c bfs --sizes 40 "${SMALL[@]}"
    says "once.c fails when called again"
    says "To save time, some samples of once.c and bfs have only"
    [ "$(column 5 once.c) $(column 5 bfs) $(column 6 once.c)" = "cold cold ok" ]
    run -1 pivot bench once.c --mode warm --sizes 40 "${SMALL[@]}"
    says "--mode cold"
    [ "$(column 5 once.c) $(column 6 once.c)" = "warm wrong" ]
}

@test "a solution is not timed on boards that the judge would not give, and that is not success" {
    solution right.c ''
    run -2 pivot bench right.c --sizes 30x40 "${SMALL[@]}"
    says "nothing was timed"
}

@test "process mode times many boards a command through hyperfine" {
    run -0 --separate-stderr pivot bench bfs zero-one --mode process --sizes 60 --json "${SMALL[@]}"
    jq -es 'length == 2 and all(.mode == "process" and .status == "ok" and .boards > 50)' <<<"$output"
    holds '.[0].speed_up == 1 and (.[1] | .speed_up_low <= .speed_up and .speed_up <= .speed_up_high)'
    jq -e --slurpfile run run/run.json '.results | map(.command) == ["bfs/maze/60x60", "zero-one/maze/60x60"]
           and all((.times | length) == 6 and .exit_codes == [0, 0, 0, 0, 0, 0] and .min <= .mean and .mean <= .max)
           and (.[0].median * 1e9 / $run[0].results[0].median_ns - 1 | fabs) < 1e-4' run/hyperfine.json
    run ! grep -rF -e "$PIVOT_BUILD" -e "$BATS_TEST_TMPDIR" run
}

@test "a command is timed in process mode only" {
    run -0 pivot bench 'cmd:pivot solve' bfs --sizes 40 "${SMALL[@]}"
    jq -e '.mode == "process" and all(.results[]; .status == "ok" and .boards >= 6)' run/run.json
    run -2 pivot bench 'cmd:pivot solve' --mode warm --sizes 40 "${SMALL[@]}"
    says "--mode process"
}

@test "the user's boards make a case for each size, under the file's name" {
    mkdir in
    pivot gen --size 12,6x9 --count 3 -o in/mine.txt
    run -0 pivot bench bfs --boards in/mine.txt --mode cold --quick --out run
    [ "$(column 2 bfs) $(column 4 bfs) $(column 10 bfs)" = "mine.txt mine.txt 9 12 3 3" ]
}

@test "bad requests are refused, and leave no folder" {
    run -2 pivot bench --mode tepid
    says "warm, cold or process"
    run -2 pivot bench --sizes 1
    run -2 pivot bench --boards missing.txt
    run -2 pivot bench --boards - --sizes 5
    run -2 pivot bench no-such-solver
    run -2 pivot bench --workloads scatter:0.99 --sizes 5
    PATH=$PIVOT_BUILD run -2 pivot bench bfs --sizes 40 --workloads open
    says gnuplot-nox
    [ -z "$(ls -A)" ]
}

@test "pivot-gbench takes Google Benchmark's flags, and fails where that would not" {
    local small=(--quick --workloads open --sizes 40 --benchmark_min_time=0.001)
    run -0 --separate-stderr pivot-gbench bfs bitset "${small[@]}" --benchmark_filter=^bfs \
        --benchmark_format=json
    jq -e '[.benchmarks[].name] == ["bfs/open/40x40/manual_time"]' <<<"$output"
    run -2 pivot-gbench bfs "${small[@]}" --benchmark_filter=nothing
    run -2 pivot-gbench bfs "${small[@]}" --benchmark_out=/dev/full
    run -1 pivot-gbench "$ROOT/tests/fixtures/wrong_plugin.c" "${small[@]}"
}

@test "pivot-gbench survives a failure in only some repetitions" {
    late tiring.c 'return 1'
    run -1 pivot-gbench tiring.c --quick --workloads open --sizes 40 --benchmark_min_time=0.000001 \
        --benchmark_repetitions=20 --benchmark_out=out.json
    jq -e '[.benchmarks[] | select(.run_type == "iteration") | .error_occurred]
           | first == null and last == true' out.json
}

@test "a solution that leaks gets a new process instead of a verdict" {
    solution leaky.c 'volatile char *lost = n == 40 ? malloc(1 << 17) : 0;
        for (int i = 0; lost && i < 1 << 17; i += 4096) lost[i] = 1'
    run -0 pivot-gbench leaky.c --quick --workloads open --sizes 40 --memory-limit 150 \
        --benchmark_min_time=0.002 --benchmark_repetitions=40
}

@test "--precision stops a case that is known, and says when the time was too short" {
    run -0 pivot bench bfs auto --sizes 10 --workloads maze --precision 100% --out run
    jq -e 'all(.results[]; .stopped == "precision" and (.samples_ns | length) >= 11) and
           (.command | contains("--precision 100%"))' run/run.json
    pivot report run --markdown --tables ranking | grep -E '^\| 1 \| auto '
    run -0 pivot bench bfs auto --sizes 10 --workloads maze --precision 0.1 --seconds 0.001 --out run
    says "before 1 of 1 cases were known to within 0.1%"
    jq -e '.rounds == 1 and all(.results[]; .stopped == "time")' run/run.json
    run -2 pivot bench --precision 0
    says --precision
}

@test "one round of two copies is not sure, in the table and on the page" {
    run -0 pivot bench a=bfs b=bfs --sizes 10 --workloads maze --seconds 0.001 --out run
    jq '.results[1] += (.results[0] | {samples_ns, median_ns, low_ns, high_ns})' run/run.json >edited
    mv edited run/run.json
    run -0 pivot report run
    [[ $output == *'not sure'*'--precision 2'* && $output != *=1* ]]
    grep -q 'in an order that is not sure' run/index.html
}

@test "a size that the judge would not give leaves a solution in the ranking, or is timed with --any-board" {
    solution mine.c ''
    run -0 pivot bench bfs bitset mine.c --sizes 20,101 "${SMALL[@]}"
    says "Ranking at 20×20"
    says "--any-board"
    run -0 pivot bench bfs mine.c --sizes 20,101 --any-board "${SMALL[@]}"
    says "Ranking at 101×101"
    [ "$(column 6 mine.c)" = "ok ok" ]
    run -2 pivot gate bfs mine.c --sizes 101 --workloads maze --quick
    says "--any-board"
    run -0 pivot gate bfs mine.c --sizes 101 --workloads maze --quick --any-board --threshold 100000
}

@test "no process meets a file's board twice" {
    pivot gen --size 21 --count 5 --family maze -o mine.txt
    solution spy.c "if (n == 21) { FILE *f = fopen(\"$PWD/seen\", \"a\");
        for (size_t i = 0; i < n * n; i++) fputc('0' + board[i / n][i % n], f);
        fprintf(f, \" %d\\n\", (int)getpid()); fclose(f); }"
    sed -i '1i #include <stdio.h>\n#include <unistd.h>' spy.c
    run -0 pivot bench spy.c --boards mine.txt --quick --out run
    grep -v ' ' mine.txt | xargs -n 21 | tr -d ' ' >given
    (($(grep -cFf given seen) >= 30))
    [ -z "$(grep -Ff given seen | sort | uniq -d)" ]
}

@test "a whole process does not pay for emptying the caches" {
    printf 'pool 1 34\n5 5\n00000\n00000\n00000\n00000\n00000\nrun 0 1 1\n' >script
    faults() { python3 -c 'import os, sys; print(os.wait4(os.spawnvp(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2].ru_minflt)' "$@" | tail -1; }
    runner=("$PIVOT_BUILD/pivot-runner" script "$PWD/script" "$PIVOT_BUILD/pivot-runner" solver bfs)
    one=$(faults "${runner[@]}")
    sed -i 's/run 0 1 1/run 0 1 2/' script
    ((one < $(faults "${runner[@]}") + 200))
}
