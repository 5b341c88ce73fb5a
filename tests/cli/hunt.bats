#!/usr/bin/env bats
# pivot hunt: what it prints, whom it blames, and what it refuses.
# shellcheck disable=SC2154 # bats sets $stderr

load common

# solution FILE STATEMENTS: a solution that runs the statements, with the right answer in `moves`.
solution() {
    cat "$ROOT/tests/fixtures/timed_solution.h" - >"$1" <<END
#include <unistd.h>
static void spin(int turns) { for (volatile int i = 0; i < turns; i++) {} }
int solution(int **board, size_t n, size_t cols)
{ int moves = least_moves(board, (int)n); $2; return moves; }
END
}

@test "the board alone goes to standard output, in the format asked for, and its score to standard error" {
    for format in grid json art; do
        run -0 --separate-stderr pivot hunt --size 5 --steps 200000 --format "$format"
        [[ $stderr == *"13 moves at 5x5"*"200,000 steps" ]]
        [ "$(pivot solve --input-format "$format" <<<"$output")" = 13 ]
    done
}

@test "the clock ends a hunt, on tiny and long boards too" {
    for size in 2 2x1024 1024x5 1024x200; do
        run -0 --separate-stderr pivot hunt --size "$size" --seconds 0.05 --steps 1000000000000
        says ": $(pivot solve <<<"$output") moves at $size"
    done
}

@test "a hunt for time finds the boards on which a solution dawdles" {
    solution dawdler.c 'if (moves > 2 * n + 4) spin(200000)'
    run -0 --separate-stderr pivot hunt --size 12 --for time dawdler.c --steps 3
    says "warm mode"
    (($(pivot solve <<<"$output") > 28))
}

@test "against a rival it seeks the worst ratio, and not the worst time" {
    solution subject.c 'spin(moves == 2 * n - 3 ? 100000 : 200000)'
    solution rival.c 'if (moves != 2 * n - 3) spin(200000)'
    run -0 --separate-stderr pivot hunt --size 8 --for time subject.c --against rival.c --steps 1
    says "the time of rival.c"
    [ "$(pivot solve <<<"$output")" = 13 ]
}

@test "a built-in solver can be hunted on a rectangle, and a command as a whole process" {
    run -0 --separate-stderr pivot hunt --size 3x40 --for time wavefront --against bfs --steps 20
    [ "${lines[0]}" = "3 40" ]
    (($(pivot solve <<<"$output") >= 40))
    run -0 pivot hunt --size 6 --for time 'cmd:pivot solve' --seconds 0.3
    says "process mode"
}

@test "a solution that survives only one call is timed cold, and not blamed" {
    solution once.c 'static int calls; if (calls++) return 0'
    run -0 pivot hunt --size 6 --for time once.c --seconds 0.5
    says "once.c fails when called again"
    says "cold mode, "
}

@test "a wrong answer, a crash or a timeout is a finding, with the board that shows it" {
    solution wrong.c 'if (moves > 25) moves++'
    solution crash.c 'if (moves > 25) abort()'
    solution timeout.c 'if (moves > 25) sleep(100)'
    for verdict in wrong crash timeout; do
        run -1 --separate-stderr pivot hunt --size 12 --for time bfs --against "$verdict.c" \
            --steps 1 --time-limit 0.5
        moves=$(pivot solve <<<"$output")
        ((moves > 25))
        says "$verdict.c: $verdict on the board printed"
        says "expected $moves"
    done
}

@test "a file that does not build is a finding without a board" {
    echo 'not C' >broken.c
    run -1 --separate-stderr pivot hunt --size 6 --for time broken.c
    says "broken.c: build-error"
    [ -z "$output" ]
}

@test "a request that cannot be met is refused, with the cause" {
    solution right.c ''
    while IFS='|' read -r arguments cause; do
        read -ra words <<<"$arguments"
        run -2 --separate-stderr pivot hunt "${words[@]}"
        says "$cause"
        [ -z "$output" ]
    done <<'END'
--seed 1|--size is required
--size 5,6|one size
--size 1025|1024
--size 5 --for glory|moves or time
--size 5 --steps 0|--steps takes
--size 5 bfs|add --for time
--size 5 --against bfs|only with --for time
--size 5 --for time|needs a contestant
--size 5 --for time bfs bitset|use --against
--size 5 --for time nobody|nobody
--size 5x6 --for time right.c|judge's boards
--size 101 --for time bfs --against right.c|judge's boards
--size 5 --for time right.c --unsolvable|all solvable
--size 5 --for time cmd:true --against bfs|another command
END
    run -2 bash -c 'pivot hunt --size 5 --steps 1 >/dev/full'
    says "cannot write standard output"
}
