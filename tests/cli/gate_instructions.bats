#!/usr/bin/env bats
# pivot gate --instructions.
load common
load gate

@test "a planted 2% more instructions fails, and the counts repeat exactly" {
    needs_valgrind
    planted old.c 0
    planted new.c 2
    run -1 --separate-stderr pivot gate old.c new.c --instructions --quick --workloads uniform:0.20 --json
    holds '.[0] | .verdict == "slower" and .change_percent > 1.5 and .change_percent < 2.5 and
                  .unit == "instructions" and .vector_path == "none" and .exact'
    old=$(jq .old <<<"$output")
    run -0 --separate-stderr pivot gate old.c old.c --instructions --quick --workloads uniform:0.20 --json
    holds ".[0] | .verdict == \"same\" and .old == $old and .new == $old"
    [[ ${stderr:-} != *"system calls"* ]]
}

@test "one slower case fails, whatever the average, and every report says so" {
    needs_valgrind
    echo before >summary
    GITHUB_STEP_SUMMARY=summary PIVOT_ISA=scalar run -1 pivot gate bfs zero-one --instructions --quick \
        --sizes 40 --workloads open,uniform:0.10,serpentine --junit report.xml --markdown report.md
    says "on the scalar path"
    says "Failed: slower in 1 of 3 cases"
    [[ $(xmllint --xpath 'string(//testcase[failure]/@name)' report.xml) == "bfs -> zero-one serpentine 40x40" ]]
    grep -q '^| bfs -\\> zero-one | serpentine | 40x40 .* \*\*slower\*\* |$' report.md
    [[ $(<summary) == "before"$'\n'"$(<report.md)" ]]
}

# around FILE STATEMENTS: a right solution that first runs the statements, where `work` is busy.
around() {
    cp "$ROOT/tests/fixtures/planted.h" .
    printf '%s\n' '#include <pthread.h>' '#include <stdlib.h>' '#include <sys/wait.h>' \
        '#include <unistd.h>' \
        '#define solution right' '#include "planted.h"' '#undef solution' 'static int calls;' \
        'static void *work(void *p) { for (volatile int i = 0; i < 200000; i++) continue; return p; }' \
        "int solution(int **b, size_t r, size_t c) { ${2:-}; return right(b, r, c); }" >"$1"
}

@test "work on another thread is counted, and new system calls get a warning" {
    needs_valgrind
    around old.c
    around new.c 'pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0)'
    run -1 --separate-stderr pivot gate old.c new.c --instructions "${SMALL[@]}" --json
    holds '.[0] | .verdict == "slower" and .new - .old > 600000'
    says "system calls per board changed from 0.0 to"
}

@test "work in another process cannot be counted" {
    needs_valgrind
    around old.c
    around new.c 'if (r == 30 && !fork()) _exit(!work(b)); wait(0)'
    run -3 pivot gate old.c new.c --instructions "${SMALL[@]}"
    says "because the new side starts other processes"
}

@test "cold mode counts the first call" {
    needs_valgrind
    around old.c 'calls++'
    around new.c 'if (!calls++) work(0)'
    run -1 --separate-stderr pivot gate old.c new.c --instructions --mode cold "${SMALL[@]}" --json
    holds '.[0] | .verdict == "slower" and .mode == "cold" and .new - .old > 600000'
}

@test "a solution that fails only on the counted calls is counted in cold mode" {
    needs_valgrind
    # Valgrind sets LD_PRELOAD, so the earlier stages of the gate see no failure.
    around a.c 'if (calls++ > 8 && getenv("LD_PRELOAD")) return 1'
    run -0 --separate-stderr pivot gate a.c a.c --instructions "${SMALL[@]}" --json
    holds '.[0] | .verdict == "same" and .mode == "cold"'
}
