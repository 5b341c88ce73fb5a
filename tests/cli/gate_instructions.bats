#!/usr/bin/env bats
# pivot gate --instructions.
load common
load gate

@test "a planted 2% more instructions fails, and the counts repeat exactly" {
    needs_valgrind
    planted old.c 0
    planted new.c 2
    run -1 --separate-stderr pivot gate old.c new.c --instructions --workloads uniform:0.20 --json
    holds '.[0] | .verdict == "slower" and .change_percent > 1.5 and .change_percent < 2.5 and
                  .unit == "instructions" and (.vector_path | IN("scalar", "avx2", "neon"))'
    old=$(jq .old <<<"$output")
    run -0 --separate-stderr pivot gate old.c old.c --instructions --workloads uniform:0.20 --json
    holds ".[0] | .verdict == \"same\" and .old == $old and .new == $old"
}

@test "one slower case fails, whatever the average, and every report says so" {
    needs_valgrind
    echo before >summary
    GITHUB_STEP_SUMMARY=summary PIVOT_ISA=scalar run -1 pivot gate bfs zero-one --instructions \
        --sizes 40 --workloads open,uniform:0.10,serpentine --junit report.xml --markdown report.md
    says "on the scalar path"
    says "Failed: slower in 1 of 3 cases"
    [[ $(xmllint --xpath 'string(//testcase[failure]/@name)' report.xml) == "bfs -> zero-one serpentine 40x40" ]]
    grep -q '^| bfs -\\> zero-one | serpentine | 40x40 .* \*\*slower\*\* |$' report.md
    [[ $(<summary) == "before"$'\n'"$(<report.md)" ]]
}
