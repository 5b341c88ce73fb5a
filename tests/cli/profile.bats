#!/usr/bin/env bats
# pivot profile, and the executable that it keeps.
# shellcheck disable=SC2154 # bats sets $stderr
load common
load gate

SMALL=(--sizes 10 --workloads maze --count 2)

# A right solution with one hot line for each kind of cost, in functions that get inlined.
hot_solution() {
    cp "$ROOT/tests/fixtures/timed_solution.h" .
    cat >"$1" <<END
#include "timed_solution.h"
static volatile char far[1 << 20];
static void spin(void) { for (volatile int i = 0; i < 20000; i++) continue; }
static void miss(void) { for (int i = 0; i < 1 << 20; i += 512) far[i] = 1; }
static void guess(void) { for (unsigned i = 0, x = 1; i < 4000; i++) if ((x = x * 69069 + 1) >> 31) far[0] = 1; }
int time, calls; int main(void) { return 9; }
int solution(int **b, size_t n, size_t m) { spin(); miss(); guess(); ${2:-}; return least_moves(b, n); }
END
}

@test "each cost is put down to its line and function, per board, and the file holds the same" {
    needs_valgrind
    hot_solution hot.c
    run -0 --separate-stderr pivot profile hot.c "${SMALL[@]}" --json --keep kept
    holds '.[0] | .boards == 2 and (.lines | max_by(.instructions) | .line == 3 and .function == "spin")
        and (.lines | max_by(.l1_misses) | .line == 4 and .l1_misses > 2000 and .l1_misses < 2100)
        and (.lines | max_by(.mispredictions) | .line == 5 and (.file | endswith("/hot.c")))
        and ([.functions[].instructions] | add) == .instructions'
    total=$(jq '2 * .instructions' <<<"$output")
    grep -q "^totals: $total " kept/callgrind.out.hot-c
    callgrind_annotate --show=Ir kept/callgrind.out.hot-c | tr -d , |
        grep -E "^ *$total .* PROGRAM TOTALS"

    # The executable needs nothing else, and a solution's own main or `time` does not disturb it.
    mv kept/benchmark moved && rm -r kept hot.c
    nm moved | grep -qE ' [Tt] (solution|pivot_invoke)$'
    run -0 --separate-stderr ./moved --benchmark_min_time=0.001 --benchmark_format=json
    holds '.[0].benchmarks | length == 1 and .[0].name == "maze/10x10" and .[0].iterations % 2 == 0'
}

@test "a built-in is profiled with its route, in 80 columns, and its executable is replaced" {
    needs_valgrind
    run -0 pivot profile bfs "${SMALL[@]}" --path --top 100 --keep .
    says "with the route"
    says "moves.h:"
    (($(wc -L <<<"$output") <= 80))
    run -0 ./benchmark --benchmark_min_time=0.001
    says maze/10x10
    run -0 pivot profile "$ROOT/solvers/examples/plugin.c" "${SMALL[@]}" --keep .
    says pivot_board_is_wall
    run -0 ./benchmark --benchmark_min_time=0.001
}

@test "a wrong solution gets no profile, and one that works only once gets no executable" {
    needs_valgrind
    hot_solution wrong.c 'return 1'
    run -1 pivot profile wrong.c "${SMALL[@]}"
    says "wrong.c: wrong on the board of \`pivot gen"
    [[ $output != *instructions* && ! -e callgrind.out.wrong-c ]]
    hot_solution once.c 'if (calls++) return 1'
    run -2 pivot profile once.c "${SMALL[@]}" --keep kept
    says "once.c:3"
    says "no executable was kept: once.c fails when it is called again"
}

@test "bad requests are refused, and other files stay" {
    run -2 pivot profile
    says "name one contestant"
    run -2 pivot profile "$ROOT/solvers/examples/solution.py"
    says "only built-in solvers, C and C++"
    run -2 pivot profile "$ROOT/solvers/examples/solution.c" --sizes 6x7
    says "only the judge's boards"
    echo mine >callgrind.out.bfs
    run -2 pivot profile bfs
    says "not an earlier file of pivot profile"
    cp "$PIVOT_BUILD/pivot" benchmark
    run -2 pivot profile auto --keep .
    says "was not written by --keep"
    [[ $(<callgrind.out.bfs) == mine ]] && cmp benchmark "$PIVOT_BUILD/pivot"
}
