# Writes solutions in every language around a right search, for the suites that run them.
# shellcheck shell=bash

FIXTURES=$ROOT/tests/fixtures

# write FILE: the right search in the file's language, and then standard input.
write() {
    case $1 in
    *.c) cat "$FIXTURES/timed_solution.h" - ;;
    *.cpp)
        sed 's/= calloc/= (int *)calloc/' "$FIXTURES/timed_solution.h"
        echo '#include <vector>
            int least_moves(const std::vector<std::vector<int>> &board) {
                std::vector<int *> rows;
                for (auto &row : board) rows.push_back((int *)row.data());
                return least_moves(rows.data(), (int)rows.size());
            }'
        cat
        ;;
    *.py) cat "$FIXTURES/languages/moves.py" - ;;
    *.java) cat - "$FIXTURES/languages/Moves.java" ;; # a package line must come first
    *) cat "$FIXTURES/languages/moves.js" - ;;
    esac >"$1"
}

# right FILE [STATEMENT]: a right solution that first runs the statement, where n is the side.
right() {
    local first=${2:-}
    case $1 in
    *.c) echo "#include <stdio.h>
        #include <string.h>
        #include <unistd.h>
        int solution(int **board, size_t n, size_t m) { $first; return least_moves(board, n); }" ;;
    *.cpp) echo "int solution(std::vector<std::vector<int>> board) {
        int n = board.size(); $first; return least_moves(board); }" ;;
    *.py) printf '%s\n' 'import os, sys, time' 'def solution(board):' '    n = len(board)' \
        "    $first" '    return least_moves(board)' ;;
    *.java) echo "class Solution { int solution(int[][] board) throws Exception {
        int n = board.length; $first; return Moves.least(board); } }" ;;
    *) echo "function solution(board) { const n = board.length; $first; return leastMoves(board); }" ;;
    esac | write "$1"
}

# check STATUS ARGUMENT...: runs pivot check on two boards each of sides 5, 6 and 7.
check() {
    [[ -e boards ]] || pivot gen --size 5,6,7 --count 2 -o boards
    run "-$1" --separate-stderr pivot check --boards boards --json --jobs 1 --no-shrink "${@:2}"
}

# one_board [SIDE]: later checks use just an open board.
one_board() {
    pivot gen --size "${1:-5}" --family open -o boards
}

# all_ok ARGUMENT...: every contestant passes every one of those boards.
all_ok() {
    check 0 "$@"
    holds 'length > 0 and all(.verdict == "ok" and .boards == 6)'
}

# found CONTESTANT VERDICT [REGEX]: the last check gave it this verdict, with such a detail.
found() {
    holds "any(.contestant == \"$1\" and .verdict == \"$2\" and (.detail // \"\" | test(\"${3:-}\")))"
}

# For tests whose work is done in a runtime, and which reach no C that the others do not.
skip_if_sanitized() {
    if sanitized; then
        skip "the sanitizers would see nothing new"
    fi
}
