#!/usr/bin/env bats
# What a report shows, on a run whose figures are known: see tests/fixtures/run.jq.
# shellcheck disable=SC2016 # backticks in names are the point

load common

# known DIR [FILTER]: stores that run, changed by a jq filter.
known() {
    mkdir -p "$1"
    jq -n --arg name "${LABEL:-mine.py}" -f "$ROOT/tests/fixtures/run.jq" | jq "${2:-.}" >"$1/run.json"
}

# page DIR XPATH: the texts found, with | between them.
page() { xmllint --xpath "$2" "$1/index.html" | paste -sd '|' | sed $'s/\xc2\xa0/ /g'; }

without() { echo ".contestants -= [\"$1\"] | del(.results[] | select(.contestant == \"$1\"))"; }

@test "the page leads with the speed-ups, and shows ties and timeouts" {
    known run
    pivot report run
    [ "$(page run '(//table)[1]//tbody/tr[1]//text()[not(parent::small or ../@class="unit")]')" = "open|64.0 µs|8.00|tie|641|wavefront" ]
    [ "$(page run '(//table)[1]//tbody/tr[2]//text()[not(parent::small or ../@class="unit")]')" = "maze|64.0 µs|0.500|tie|timeout|bfs = bitset" ]
    [ "$(page run 'count((//table)[1]//td[contains(@class, "shared")])')" = 2 ]
    [ "$(page run '//article//*[@class="bad"]/text()')" = "timeout at 40×40" ]
    [ "$(page run '//code/text()')" = "pivot bench --seed 3" ]
    grep -q 'mine.py  (timeout at 40×40)' run/time-maze.svg
}

@test "Markdown writes no file, and without bfs the slowest is the baseline" {
    known run "$(without mine.py)"
    run -0 pivot report run --markdown
    says "| 1 | wavefront | 32.0 µs | 25.6 µs to 41.6 µs | 2.00× | 2.00 to 2.00 |"
    says "| open | 64.0 µs | **8.00×** | 1.00× (tie) | wavefront |"
    says "| maze | **64.0 µs** | 0.500× | **1.00× (tie)** | bfs = bitset |"
    says "processor: Abacus"
    [ "$(find . -type f)" = ./run/run.json ]

    known run "$(without mine.py) | $(without bfs)"
    run -0 pivot report run --markdown --tables speed-ups
    [[ ${lines[0]} == "Speed-up over bitset (the slowest, as bfs is not ranked) at 80×80"* ]]
    [ "${#lines[@]}" = 6 ]
    run -2 pivot report run --tables ranking,best
    says "not 'best'"
}

@test "an example board is kept from a file, and made again for a run that kept none" {
    printf '00011\n00010\n01011\n11001\n00000\n' >mine.txt
    run -0 env PIVOT_ISA=scalar pivot bench bfs --boards mine.txt --quick --mode cold --out run --markdown --plot
    says "| 1 | bfs |"
    says "command: PIVOT\\_ISA=scalar pivot bench bfs"
    says "Nothing to plot"
    rm mine.txt
    pivot report run --out copy
    [ "$(page copy '//figcaption/text()')" = "A 5×5 example, 7 moves" ]

    known old
    pivot report old
    local moves
    moves=$(pivot gen --family maze --size 40 --seed 3 | pivot solve)
    [ "$(page old '//figcaption/text()')" = "A 40×40 example, 77 moves|A 40×40 example, $moves moves" ]
    known damaged '.sample_boards = [{workload: "open", grid: "2 2\n00\n0"}]'
    run -2 pivot report damaged
    says "example board 1 is damaged"
}

@test "several runs are overlaid with a warning, and never over a run" {
    known a
    known b '.processor = "Slide rule" | del(.results[] | select(.rows == 80))'
    cp -r a a.kept
    run -0 --separate-stderr pivot report a b/
    says "not a fair comparison"
    says "also differ in processor."
    says "Time per board at 40×40, from separate runs"
    local made=(pivot-runs/*)
    grep -q 'wavefront (a).*' "${made[0]}/time-open.svg"
    grep -q 'wavefront (b).*' "${made[0]}/time-open.svg"
    [ "$(cut -d, -f11 "${made[0]}/results.csv" | uniq -c | xargs)" = "1 run 32 a 24 b" ]
    [[ $(page "${made[0]}" '//*[@class="warning"]/text()') == *"not a fair comparison"* ]]
    pivot report b a --out "${made[0]}"
    run -2 pivot report "${made[0]}"
    says "it is a comparison"

    ln -s a link
    run -2 pivot report b a --out link
    says "link holds a run"
    run -2 pivot report a link
    says "the same run"
    diff -r a a.kept

    known other/a '.mode = "warm"'
    run -0 --separate-stderr pivot report a other/a --markdown
    [[ ${lines[0]} == "> **Warning.**"*"differ in timing mode." ]]
    says "| bfs (other/a, warm) |"
}

@test "plots come as PNG, which a redraw keeps, and as text" {
    known run 'del(.results[] | select(.workload == "open"))'
    run -0 pivot report run --png --plot
    says "  D  mine.py  (timeout at 40×40)"
    [[ $output =~ \|\ +X$'\n' ]]
    [[ $output =~ \ 10\ +20\ +40\ +80 ]]
    pivot report run
    [ "$(head -qc 4 run/overview.png run/time-maze.png | tr -dc '[:upper:]')" = PNGPNG ]
    run -2 pivot bench --json --plot
    says "cannot go with"
}

@test "names stay text in Markdown, the terminal and an overlay" {
    LABEL=$'a|b*`touch ran`<i>\e[2J\n%n' known '=<b>`x`'
    known plain
    run -0 pivot report '=<b>`x`' plain --markdown --plot --out both
    says '| a\|b\*\`touch ran\`\<i\>�\[2J�%n (=\<b\>\`x\`) |'
    [[ $output != *$'\e'* ]]
    xmllint --noout both/*.svg
    [ "$(page both 'count(//b | //i[not(@class)])')" = 0 ]
    grep -q ",'=<b>" both/results.csv
}

@test "the recorded command does not turn a name into an option" {
    cp "$ROOT/solvers/examples/solution.c" ./--out=x.c
    pivot bench --quick --mode cold --sizes 5 --workloads open --out run -- --out=x.c
    jq -e '.command | endswith(" -- --out=x.c")' run/run.json
}

@test "a run stored by release 1.0 opens, and keeps its results" {
    local old=$ROOT/tests/fixtures/run-1.0
    run -0 pivot report "$old" --out copy
    says "Ranking at 20×20, geometric mean of 2 workloads, warm mode"
    cmp "$old/gbench.json" copy/gbench.json
    sed '1s/$/,memory_bytes,p50_ns,p99_ns,max_ns/; 1!s/$/,,,,/' "$old/results.csv" | cmp - <(cut -d, -f-14 copy/results.csv)
    diff <(jq -S 'del(.files)' "$old/run.json") \
        <(jq -S 'del(.files, .ranking, .ranking_cases, .growth, (.results[] | .speed_up, .speed_up_low, .speed_up_high))' copy/run.json)
    test -s copy/speed-up-maze.svg -a -s copy/speed-up-maze.gp
    [ "$(page copy 'count(//article/svg | //figure)')" = 4 ]
}

BUILDS='.compiler = "GNU 9" | .flags = "-O3"
        | .builds = [.contestants[] | {contestant: ., compiler: "GNU", version: "9", flags: "-O3"}]
        | .builds[3] += {language: "C", compiler: "clang", version: "14", flags: "-O0", source_hash: "ab12"}'

@test "each contestant has its own build, and pivot's compiler is only the built-ins'" {
    LABEL=my.c known new "$BUILDS"
    run -0 pivot report new --markdown --out new
    says "; bfs, bitset, wavefront: GNU 9, -O3; my.c: C, clang 14, -O0, source hash ab12; command"
    [ "$(page new '//dl[@class="builds"]/*/text()')" = "bfs, bitset, wavefront|GNU 9, -O3|my.c|C, clang 14, -O0, source hash ab12" ]
    LABEL=my.c known old "$BUILDS | del(.builds)"
    run -0 pivot report old --markdown
    says "; bfs, bitset, wavefront: GNU 9, -O3; my.c: build not recorded;"
    LABEL=my.c known moved "$BUILDS | .builds |= reverse"
    run -0 pivot report moved --markdown
    says "my.c: build not recorded"
}

@test "a comparison says whose build differs, and whose is not recorded" {
    LABEL=my.c known a "$BUILDS"
    LABEL=my.c known b "$BUILDS"' | .builds[3] += {flags: "-O2", source_hash: "cd34"}'
    run -0 pivot report a b --markdown
    says "also differ in the flags of my.c, the source of my.c."
    LABEL=new.c known c "$BUILDS"' | .builds[3] += {version: "15", source_hash: "cd34"}'
    run -0 pivot report a c --markdown
    says "also differ in the compiler or runtime of my.c and new.c."
    LABEL=my.c known old "$BUILDS"' | del(.builds) | .flags = "-O1"'
    run -0 pivot report a old --markdown
    says "Not every run records the compiler or runtime of my.c. These runs also differ in the flags of bfs"
}

@test "a run's warnings lead the page and the Markdown, and go to standard error" {
    known busy '.busy_percent = 37 | .warnings = ["The <b> machine was busy.", "Another."]'
    run -0 --separate-stderr pivot report busy --markdown --out busy
    [ "${lines[0]}" = '> **Warning.** The \<b\> machine was busy.' ]
    says "pivot report: warning: The <b> machine was busy."
    says "warning: Another."
    says "waiting for other processes (%): 37"
    [ "$(page busy 'count(//header/*[@class="warning"])')" = 2 ]
    [ "$(page busy '//dt[contains(., "waiting")]/following-sibling::dd[1]/text()')" = 37 ]
    known quiet '.warnings = []'
    run -0 pivot report quiet busy --markdown --tables ranking
    says "> **Warning.** Run busy: Another."
    run -0 pivot report quiet --markdown
    [[ $output != *arning* ]]
}
