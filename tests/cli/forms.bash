# What the suites of the contestant forms share.
# shellcheck shell=bash disable=SC2034,SC2154 # the suites use these, and bats sets $output

# An empty 5x5 board, whose answer is 7.
ONE_BOARD=(--boards board.txt --no-shrink --json)
board() {
    echo 00000/00000/00000/00000/00000 >board.txt
}

# c_solution EXPRESSION [FIRST_LINE]
c_solution() {
    printf '%s\nint solution(int **b, unsigned long n, unsigned long m) { return %s; }\n' "${2:-}" "$1"
}

py_solution() {
    printf '%s\ndef solution(board): return %s\n' "${2:-}" "$1"
}

# verdicts LINE...: the last `run` of check --json gave just these, each as "LABEL VERDICT".
verdicts() {
    diff <(jq -r '"\(.contestant) \(.verdict)"' <<<"$output") <(printf '%s\n' "$@")
}
