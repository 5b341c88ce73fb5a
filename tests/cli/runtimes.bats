#!/usr/bin/env bats
# A file is judged as its own runtime would run it, and nothing is chosen or skipped in silence.
# shellcheck disable=SC2016,SC2154 # the solutions have dollar signs of their own; bats sets $output

load common
load languages

TRIAL='solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]])'

# remarks CONTESTANT REGEX: one of its remarks in the last check matches.
remarks() {
    holds "any(.contestant == \"$1\" and (.remarks // [] | any(test(\"$2\"))))"
}

@test "a file that fails while it loads is a build error with the line, also after it has read input" {
    one_board
    for file in a.py a.js b.py b.js; do right $file; done
    echo 'collections.deque()' >>a.py
    echo 'console.log(solution(board));' >>a.js
    printf '%s\n' 'n = int(input())' 'collections.deque()' >>b.py
    printf '%s\n' 'require("fs").readFileSync(0);' 'collections.deque();' >>b.js
    check 1 a.py a.js b.py b.js
    for file in a.py a.js b.py b.js; do found $file build-error "(?s)not defined.*at line $(wc -l <$file):"; done
}

@test "a trial call runs, and is named if the solution then fails" {
    write spoilt.py <<<$'seen = set()\ndef solution(board): return least_moves(board, seen)\n'"print($TRIAL)"
    write spoilt.js <<<$'const seen = new Set();\nconst solution = board => leastMoves(board, seen);\n'"$TRIAL;"
    write fine.py <<<$'def solution(board): return least_moves(board) + solution.extra\nsolution.extra = 0\n'"print($TRIAL)"
    write fine.js <<<$'function solution(b) { return leastMoves(b) + solution.extra; }\nsolution.extra = 0;\n'"$TRIAL;"
    write silent.js <<<$'function solution(b) { return b.length < 5 ? 3 : undefined; }\n'"console.log($TRIAL);"
    all_ok fine.*
    holds 'all(.remarks == null)'
    for file in spoilt.*; do
        run -1 pivot check "$file" --boards boards --no-shrink
        says "Line $(wc -l <"$file") calls \`solution\`"
    done
    check 1 silent.js
    found silent.js no-answer '^it returned undefined$'
}

@test "a program that reads a board around the solution is skipped, and its lines are named" {
    skip_if_sanitized
    one_board
    local count=0
    for read in 'int(input())' 'int(sys.stdin.readline())' 'open(0).read()' 'open("/dev/stdin").read()' 'open("input.txt")'; do
        count=$((count + 1))
        printf '%s\n' 'import sys' "n = $read" 'board = [[0] * n] * n' 'seen = set()' \
            'def solution(board): return least_moves(board, seen) + later' "$TRIAL" 'later = 0' |
            cat - "$FIXTURES/languages/moves.py" >$count.py
    done
    for read in 0 '"/dev/stdin"'; do
        count=$((count + 1))
        printf '%s\n' 'const seen = new Set();' "const text = require('fs').readFileSync($read, 'utf8');" \
            'const solution = board => leastMoves(board, seen) + later;' "$TRIAL;" 'const later = 0;' |
            cat - "$FIXTURES/languages/moves.js" >$count.js
    done
    sed "2s/.*/import fs from 'fs'; fs.readFileSync(0);/; 3s/^/export /" $count.js >$((count + 1)).mjs
    check 0 ./*.py ./*js
    holds 'length == 8 and all(.remarks[0] | test("^Line 2 reads input"))'
    remarks 1.py 'Line 6 calls'
}

@test "an ES module follows Node's rules for modules, and a script those for scripts" {
    skip_if_sanitized
    one_board
    mkdir typed
    echo '{"type": "module"}' >typed/package.json
    local sloppy='function solution(board) { moves = leastMoves(board); return moves; }'
    write sloppy.js <<<"$sloppy"
    write strict.mjs <<<"$sloppy"
    write exported.js <<<"export $sloppy"
    write typed/strict.js <<<"$sloppy"
    write requires.mjs <<<'const fs = require("fs"); export const solution = leastMoves;'
    write exports.cjs <<<'export const solution = leastMoves;'
    write twice.mjs <<<'export function solution() {} function solution() {}'
    write missing.mjs <<<'import {nothing} from "fs"; export const solution = leastMoves;'
    write late.mjs <<<'export const solution = b => leastMoves(b) + zero; import {zero} from "./zero.mjs"; const {sep} = await import("path");'
    echo 'import data from "./data.cjs"; export const zero = data.zero;' >zero.mjs
    echo 'exports.zero = 0;' >data.cjs
    check 1 sloppy.js strict.mjs exported.js typed/strict.js requires.mjs exports.cjs twice.mjs missing.mjs late.mjs
    found sloppy.js ok
    for file in strict.mjs exported.js strict.js; do found $file crash 'moves is not defined'; done
    found requires.mjs build-error 'require is not defined'
    found exports.cjs build-error SyntaxError
    found twice.mjs build-error "(?s)twice.mjs:$(wc -l <twice.mjs).*already been declared"
    found missing.mjs build-error nothing
    (($(node -p 'parseInt(process.versions.node)') < 15)) || found late.mjs ok
}

@test "each board finds a JavaScript file's local modules fresh, and all of Node's globals" {
    skip_if_sanitized
    echo 'module.exports = {seen: new Set(), calls: require("./calls.json")};' >state.js
    echo '[]' >calls.json
    echo 'export const seen = new Set();' >state.mjs
    write a.js <<<'const {seen, calls} = require("./state");
        const solution = b => leastMoves(b, seen) + calls.push(new URLSearchParams()) - (calls instanceof Array);'
    write b.mjs <<<'import {seen} from "./state.mjs"; export default b => leastMoves(b, seen);'
    write c.mjs <<<'import state from "./state.js"; export default b => leastMoves(b, state.seen);'
    all_ok a.js b.mjs c.mjs
    if node -e 'require("./state.mjs")' 2>/dev/null; then
        write d.js <<<'const {seen} = require("./state.mjs"), solution = b => leastMoves(b, seen);'
        all_ok d.js
    fi
}

@test "threads that a file starts while it loads are there for every board" {
    write pool.py <<<'from concurrent.futures import ThreadPoolExecutor
pool, seen = ThreadPoolExecutor(1), set()
pool.submit(int).result()
def solution(board): return pool.submit(least_moves, board, seen).result()'
    write pool.c <<<'#include <pthread.h>
        #include <semaphore.h>
        static sem_t go, done; static int **cells, side, answer, calls;
        static void *work(void *p) { for (;; sem_post(&done)) sem_wait(&go), answer = least_moves(cells, side); }
        __attribute__((constructor)) static void start(void) {
            pthread_t t; sem_init(&go, 0, 0); sem_init(&done, 0, 0); pthread_create(&t, 0, work, 0); }
        int solution(int **b, size_t n, size_t m) { cells = b, side = n; sem_post(&go); sem_wait(&done); return answer + calls++; }'
    all_ok pool.py pool.c
}

@test "a Python file that is right with only some hash seeds is wrong, and the replay repeats that" {
    skip_if_sanitized
    one_board
    right a.py "if hash('up') == $(PYTHONHASHSEED=5 python3 -c 'print(hash("up"))'): return 1"
    check 1 a.py
    holds '.[0] | .verdict == "wrong" and .hash_seed == 5'
    run -1 sh -c "$(jq -r .counterexample.replay <<<"$output")"
    says 'expected 7, got 1'
    PYTHONHASHSEED=4 check 0 a.py
}

@test "Python gives a file the name that an import would, and leaves nothing beside it" {
    one_board
    mkdir src
    touch src/helper.py
    right src/mine.py "import helper; assert __name__ == 'mine' and not os.environ['NUMBA_CACHE_DIR'].startswith('$PWD')"
    right src/time.py
    PYTHONSAFEPATH=1 NUMBA_CACHE_DIR=$PWD check 0 src/mine.py src/time.py
    [[ $(find src -mindepth 1 | wc -l) == 3 ]]
}

@test "a char is signed, whatever the compiler's default" {
    one_board
    printf '#!/bin/sh\nexec cc -funsigned-char "$@"\n' >arm-cc && chmod +x arm-cc
    right a.c 'if ((char)-1 > 0) return 1'
    CC=./arm-cc check 0 a.c
}

@test "the user's settings for the JVM apply, but for the heap, and never give a verdict" {
    skip_if_sanitized
    one_board
    right A.java 'if (!"a b".equals(System.getProperty("mine"))) return 1'
    JAVA_TOOL_OPTIONS='-Xms2g -Dmine="a b"' JDK_JAVA_OPTIONS=-XX:+UseG1GC _JAVA_OPTIONS=-Xmx4g check 0 A.java
    remarks A.java '^-Xms2g in JAVA_TOOL_OPTIONS is not used'
    echo -Xms2g >hidden
    for options in -XX:+Nonesuch "@$PWD/hidden"; do
        JDK_JAVA_OPTIONS=$options check 2 A.java
        says 'without the settings in JDK_JAVA_OPTIONS'
    done
    says 'Initial heap size'
}

@test "of several Java classes the judge's or the public one is run, and the others get a row" {
    skip_if_sanitized
    one_board
    local right='int solution(int[][] b) { return Moves.least(b); }' wrong='int solution(int[][] b) { return 1; }'
    write Public.java <<<"class Brute { $wrong } public class Main { $right }"
    write Named.java <<<"public class Main { $wrong } class Solution { $right }"
    write First.java <<<"class Z { $right }"$'\n'"class A { $wrong }"
    write Inherits.java <<<'abstract class Base { abstract int extra(); int solution(int[][] b) { return Moves.least(b) + extra(); } }
        class Solution extends Base { int extra() { return 0; } }'
    check 0 Public.java Named.java First.java Inherits.java
    remarks Public.java 'class Main'
    holds '.[3].remarks == null'
    run -0 pivot check Public.java --boards boards --markdown
    says '| Public.java, class Brute | not run |'
    write Prohibited.java <<<"package java.mine; class Solution { $right } // its solution is right"
    check 1 Prohibited.java
    found Prohibited.java build-error 'Prohibited package name'
}

@test "everything in a folder that looks like a solution gets a row" {
    one_board
    mkdir group
    right group/right.py 'import helper'
    touch group/helper.py
    echo 'int solution(int **b, int n, int m) { return 7; }' >group/body.h
    echo '#include "body.h"' >group/solution.c
    echo 'def soluton(board): return 7' >group/typo.py
    echo 'func solution(_ board: [[Int]]) -> Int { 7 }' >group/other.swift
    printf '%s\n' '```py' 'def solution(b): return 0' '```' '```py' 'def solution(b): return 7' '```' >group/post.md
    printf '%s\n' 'def solution(b): return 0' 'def solution(b): return 7' >group/twice.py
    run -0 --separate-stderr pivot check group --boards boards --markdown --junit junit.xml --out page
    diff <(grep -o '^| [^|]*| not run' <<<"$output") \
        <(printf '| %s | not run\n' typo.py other.swift 'post.md, block at line 2')
    says '4 of 4 are ok, and 3 more were not run'
    says 'the code block at line 5'
    says 'Only the last, at line 2, is run'
    grep -q other.swift page/index.html
    grep -q 'skipped="3"' junit.xml

    rm group/*
    echo 'int solution(int **b, int n, int m { return 7; }' >group/bracket.c
    echo 'int solution(int **b, int n, int m) return 7; }' >group/brace.c
    echo 'int solution(int **b, int n, int m); int main(void) { return solution(0, 0, 0); }' >group/main.c
    check 1 group
    holds 'map(.contestant + " " + .verdict) == ["brace.c build-error", "bracket.c build-error"]'
}

@test "bench and gate say which block of a post they timed" {
    one_board
    printf '%s\n' '```c' 'int solution(int **b, int n, int m) { return 0; }' '```' \
        '```c' 'int solution(int **b, int n, int m) { return 1; }' '```' >post.md
    run -1 pivot bench post.md --quick --boards boards --out run
    grep -q 'code block at line 5' run/index.html
    run -1 pivot gate bfs post.md --quick --boards boards
    says 'post.md, block at line 2 was not run'
}
