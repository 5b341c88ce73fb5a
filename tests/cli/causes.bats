#!/usr/bin/env bats
# The cause of a wrong answer, and the test set for a judge. Both come from the mutants.
load common

@test "a solution written as source is told its cause" {
    run -0 "$ROOT/tests/causes/run.py" "$PIVOT_BUILD/pivot" "$ROOT/tests/causes/development.txt" \
        wraps lands-a-row-low
    says "index of -1 wrap round"
    says "after a turn (look where it turns up about its right cell)"
}

@test "--corpus --count writes different boards that catch 95% of the mutants" {
    run -0 --separate-stderr pivot gen --corpus cases --count 50
    [[ $output =~ "These boards catch "([0-9]+)" of "([0-9]+)" mutants" ]]
    ((100 * BASH_REMATCH[1] >= 95 * BASH_REMATCH[2]))
    [[ $(cksum cases/*.in | cut -d' ' -f1 | sort -u | wc -l) == 50 ]]
    [[ $(head -1 cases/corpus.tsv) == $'file\tfnv1a\torigin\tsize\tanswer' ]]
    [[ $(grep '^0001.in' cases/corpus.tsv | cut -f3-) == $'longest\t100\t9214' ]]
    while IFS=$'\t' read -r name _ _ size answer; do
        [[ $(wc -l <"cases/$name") -ge $size && $(tail -1 "cases/$name" | wc -w) == "$size" ]]
        [[ $(<"cases/${name%.in}.ans") == "$answer" ]]
    done < <(grep '\.in' cases/corpus.tsv)
    run -2 pivot gen --corpus cases --count 0
}
