#!/usr/bin/env bats
# Files in the judge's form run unchanged, whatever their language and their quirks.
# shellcheck disable=SC2154 # bats sets $output

load common
load languages

# as_saved_on_windows FILE: adds copies with CRLF, one in CP949 and one with a byte order mark.
as_saved_on_windows() {
    sed 's/$/\r/' "$1" | iconv -f UTF-8 -t CP949 >"cp949_$1"
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$1"; } >"bom_$1"
}

@test "C: globals, a huge array, its own main, prints, a changed board, no final return" {
    write quirks.c <<'END'
#include <stdio.h>
// 블록 이동하기 똠
int visit[433 << 18], map, read, calls;
int solution(int **board, size_t rows, size_t cols) {
    int answer = least_moves(board, rows) + calls++ + visit[100000000]++ + map++ + read++;
    printf("debug %d\n", 99);
    board[0][0] = 1;
    if (answer) return answer;
}
int main(void) { return scanf("%d", &map); }
END
    as_saved_on_windows quirks.c
    all_ok ./*.c
}

@test "C++: the same, with names that std has too, by value and by reference" {
    write quirks.cpp <<'END'
#include <cstdio>
using namespace std;
// 블록 이동하기 똠
int visit[433 << 18], map, calls = puts("loading") * 0;
int solution(vector<vector<int>> &board) {
    int answer = least_moves(board) + calls++ + visit[100000000]++ + map++;
    printf("debug %d\n", 99);
    board.clear();
    if (answer) return answer;
}
int main() {}
END
    as_saved_on_windows quirks.cpp
    sed -i '/int solution/s/&board/board/' bom_*
    all_ok cp949_* bom_*
}

@test "Python: globals, code on import, prints, a changed board" {
    write quirks.py <<'END'
# 블록 이동하기 똠
import sys
방문 = set()
size = int(input())
def solution(board):
    print("디버그", 99)
    answer = least_moves(board, 방문)
    board[0][0] = 1
    return answer + later
print(solution([[0] * 5] * 5))
later = 0
if __name__ == "__main__":
    while True: pass
sys.exit(3)
END
    as_saved_on_windows quirks.py
    all_ok cp949_* bom_*
}

@test "Java: any class name, a package, more classes, static fields, its own main" {
    write quirks.java <<'END'
package kakao.blind;
// 블록 이동하기 똠
public class 블록이동 {
    static boolean[] visit = new boolean[20000];
    static { System.out.println("loading"); }
    public static void main(String[] arguments) { System.exit(3); }
    private int solution(int[][] board) {
        System.out.println(99);
        int answer = Moves.least(board, visit);
        board[0][0] = 1;
        return answer;
    }
}
END
    as_saved_on_windows quirks.java
    pivot gen --size 5 --count 2 -o boards
    LC_ALL=C check 0 cp949_*
    skip_if_sanitized
    sed -i 's/private int/static int/; s/^ *static boolean/static int[] huge = new int[433 << 18]; &/' bom_*
    check 0 bom_*
}

@test "JavaScript: globals, code on import, prints, a changed board" {
    write quirks.js <<'END'
// 블록 이동하기
const 방문 = new Set(), huge = new Int32Array(433 << 18);
Object.defineProperty(Array.prototype, 'last', {value: 0});
function solution(board) {
    console.log(99);
    calls = typeof calls === 'undefined' ? 0 : calls + 1;
    const clone = parseInt(process.versions.node) >= 17 ? structuredClone : same => same;
    const answer = leastMoves(clone(board), 방문) + calls + huge[7]++ + board.last;
    board[0][0] = 1;
    return answer;
}
console.log(leastMoves([[0, 0, 0], [0, 0, 0], [0, 0, 0]]));
require('readline').createInterface({input: process.stdin}).on('line', () => {});
process.exit(3);
END
    as_saved_on_windows quirks.js
    all_ok cp949_* bom_*
}

@test "JavaScript: a solution may be declared and exported in any way" {
    skip_if_sanitized
    local body='{ return leastMoves(board, seen); }' count=0
    local trial='solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]]); seen.clear();'
    while read -r extension text; do
        write "$((++count)).$extension" <<<"const seen = new Set();"$'\n'"${text//NEWLINE/$'\n'}"
    done <<END
js const solution = board => $body; $trial
js let solution = (board) => $body, other = 1; $trial
js var solution = function (board) $body; $trial
js solution = function (board) $body
cjs module.exports = function (board) $body
cjs exports.solution = board => $body
js function solution(board) $body module.exports = {solution}; $trial
mjs export function solution(board) $body $trial
mjs export const solution = board => $body; $trial
mjs export default function (board) $body
mjs export default function solution(board) $body
mjs function solve(board) $body export {solve as solution};
mjs import fs, {readFileSync as read} from 'fs';NEWLINEimport 'os';NEWLINEconst here = import.meta.url; export default board => $body
END
    pivot gen --size 5 --count 2 -o boards
    check 0 ./*js
    holds "length == $count and all(.boards == 2)"
}

@test "a solution that prints its answer and returns nothing is told so" {
    write p.c <<<'int printf(const char *, ...);
        int solution(int **b, size_t n, size_t m) { printf("%d\n", least_moves(b, n)); }'
    write p.cpp <<<'#include <cstdio>
        int solution(std::vector<std::vector<int>> b) { printf("%d\n", least_moves(b)); }'
    write p.py <<<'def solution(board): print(least_moves(board))'
    write p.js <<<'function solution(board) { console.log(leastMoves(board)); }'
    write p.java <<<'class P { void solution(int[][] b) { System.out.println(Moves.least(b)); } }'
    one_board
    check 1 p.*
    holds 'length == 5 and all(.verdict == "no-answer" and (.detail | test("must return its answer")))'
}

@test "a runtime starts once for all the boards, and paths may hold spaces, quotes and Korean" {
    local folder="내 \"풀이\" it's \$HOME"
    local name="$folder/블록 이동"
    mkdir "$folder" "$TMPDIR/임시 폴더"
    right "$name.c"
    right "$name.py" "open('$PWD/py', 'a').write(f'{os.getppid()}\n')"
    right "$name.js" "require('fs').appendFileSync('$PWD/js', process.pid + '\n')"
    right "$name.java" "try (var log = new java.io.FileWriter(\"$PWD/java\", true)) {
        log.write(ProcessHandle.current().pid() + \"\n\"); }"
    PYTHONHASHSEED=0 LC_ALL=C TMPDIR="$TMPDIR/임시 폴더" all_ok "$folder"/*
    holds 'map(.contestant) | sort == (["c", "java", "js", "py"] | map("블록 이동." + .))'
    for log in py js java; do [[ $(wc -l <$log) -ge 6 && $(sort -u $log | wc -l) == 1 ]]; done
}

@test "a missing toolchain is named, and only when it is needed" {
    mkdir bin
    for need in c:gcc cpp:g++ py:python3 js:nodejs java:default-jdk-headless; do
        right "a.${need%:*}"
        run -2 env -u CC -u CXX PATH="$PWD/bin" "$PIVOT_BUILD/pivot" check "a.${need%:*}"
        says "is not installed"
        says "package ${need#*:}"
    done
    ln -s "$(node -p process.execPath)" bin/node
    pivot gen --size 5 -o boards
    run -0 env PATH="$PWD/bin" "$PIVOT_BUILD/pivot" check a.js --boards boards
    run -2 pivot check cmd:nonesuch
    says "no program nonesuch"
}

@test "a compile error is in the compiler's words, with nothing about the adapters" {
    echo 'int solution(int **board, int n, int m) { return oops; }' | tee e.c >e.cpp
    echo 'def solution(board): return oops(' >e.py
    echo 'function solution(board) { return oops(; }' >e.js
    echo 'class E { int solution(int[][] board) { return oops; } }' >e.java
    echo 'int oops(void); int solution(int **board, int n, int m) { return oops(); }' >link.c
    echo 'int solution(int n) { return n; }' | tee form.c >form.cpp
    echo 'function solution(board) {' >open.js
    echo 'answer = 7' | tee none.py >none.js
    check 1 e.* link.c form.* open.js none.*
    holds 'all(.verdict == "build-error")'
    holds 'all(.detail | test("adapter|pivot_|Pivot|runner|command-line|contestant") | not)'
    for file in e.*; do found "$file" build-error "(?s)$file.*1.*oops"; done
    found link.c build-error "undefined.*oops"
    found form.c build-error "size_t rows"
    found form.cpp build-error "vector<vector<int>> board"
    found none.py build-error "no function"
    found none.js build-error "no function"
}

@test "a build is cached by content, and the cache is never trusted or needed" {
    [[ $(realpath "$(command -v cc)") == /usr/bin/* ]] || skip "only the system's assembler is trusted"
    printf '#!/bin/sh\necho "$*" >>"%s/calls"\nexec cc "$@"\n' "$PWD" >logged-cc
    chmod +x logged-cc
    export CC=./logged-cc XDG_CACHE_HOME=$PWD/cache
    builds() { [[ $(grep -v -e -### calls | grep -c -e ' -c ') == "$1" ]]; }
    echo '#define EXTRA 0' >extra.h
    write a.c <<<'#include "extra.h"
        int solution(int **board, size_t n, size_t m) { return least_moves(board, n) + EXTRA; }'
    all_ok a.c
    touch a.c
    all_ok a.c
    builds 1
    for entry in cache/pivot/*; do
        printf damage | dd of="$entry" bs=1 seek=200 conv=notrunc status=none
    done
    all_ok a.c
    builds 2
    echo '#define EXTRA 1' >extra.h
    check 1 a.c
    found a.c wrong
    builds 3
    echo '#define EXTRA 0' >extra.h
    XDG_CACHE_HOME=$PWD/a.c all_ok a.c
    XDG_CACHE_HOME='' HOME='' all_ok a.c
    builds 5
}

@test "a command reads a spaced board and prints its answer last, with no shell" {
    # shellcheck disable=SC2016 # no shell may expand it
    all_ok 'cmd:pivot solve' 'cmd:sh -c "echo thinking 99; pivot solve" $(touch) ; touch x'
    [[ ! -e x ]]
    one_board
    check 1 'cmd:echo 1' 'cmd:echo done' cmd:false
    holds 'map(.verdict) == ["wrong", "no-answer", "crash"]'
}

@test "a script and its local modules are copied at the start" {
    skip_if_sanitized
    mkdir -p src/pack src/lib
    echo 'from . import inner' >src/pack/__init__.py
    echo 'ZERO = 0' | tee src/pack/inner.py src/lazy.py >src/lib/far.py
    right src/a.py 'import lazy; assert lazy.ZERO == pack.inner.ZERO == 0'
    echo 'sys.path.append(os.sep); import pack, on_path' >>src/a.py && mkdir src/path && touch src/path/on_path.py
    right src/b.py 'import far; assert far.ZERO == 0'
    echo 'sys.path.append(os.path.dirname(__file__) + "/lib")' >>src/b.py
    echo 'module.exports = require("./zero.json");' >src/lib/lazy.js
    echo 0 | tee src/lib/zero.json >src/far.json
    right src/a.js 'if (require("./lib/lazy") !== 0 || far !== 0) throw 1'
    echo 'const far = require(__dirname + "/far.json");' >>src/a.js
    # All are prepared before the first is checked.
    right first.c "if (system(\"rm -rf '$PWD/src'\")) abort()"
    PYTHONPATH=src/path all_ok first.c src/a.py src/b.py src/a.js
    [[ ! -e src ]]
}

@test "a program that cannot be copied stops the run when it changes" {
    one_board
    printf '#!/bin/sh\necho >>"%s"\nexec pivot solve\n' "$PWD/solve.sh" >solve.sh
    chmod +x solve.sh
    check 2 cmd:./solve.sh
    says "solve.sh changed during the run"

    mkdir bin && cp "$PIVOT_BUILD"/{pivot,pivot-runner} bin
    printf '#!/bin/sh\ntouch bin/pivot-runner\nexec cc "$@"\n' >rebuilding-cc
    chmod +x rebuilding-cc
    right a.c
    CC=./rebuilding-cc PATH=$PWD/bin:$PATH check 2 bfs a.c
    says "pivot-runner changed during the run"
}

@test "a data file of a command is watched, and its log is not" {
    one_board
    touch log table
    # shellcheck disable=SC2016 # the inner shell expands it
    check 0 'cmd:sh -c "echo >>$0; pivot solve" log'
    # shellcheck disable=SC2016 # the inner shell expands it
    check 2 'cmd:sh -c "cat ${0#*=}; [ -e tried ] && echo >>table; touch tried; pivot solve" --use=table'
    says "table changed during the run"
}

@test "the cache knows response files, objects, included bytes and a wrapper's variables" {
    one_board
    # changes COMMAND: it turns a right solution into a wrong one.
    changes() { check 0 a.c && eval "$1" && check 1 a.c && found a.c wrong; }
    right a.c 'if ((char)-1 > 0) return 1'
    echo -fsigned-char >flags
    CFLAGS=@flags changes 'echo -funsigned-char >flags'
    # shellcheck disable=SC2016 # the wrapper expands it
    printf '#!/bin/sh\nexec cc "$@" "$SIGN"\n' >wrapper && chmod +x wrapper
    CC=./wrapper SIGN=-fsigned-char changes 'export SIGN=-funsigned-char'

    object() { echo "int bad(void) { return $1; }" | cc -c -fPIC -x c - -o bad.o; }
    right a.c 'int bad(void); if (bad()) return 1'
    object 0
    CFLAGS=bad.o changes 'object 1'

    right a.c 'extern const char bad[]; if (*bad == 49) return 1'
    printf '%s\n' '__asm__(".section .rodata\n.hidden bad\nbad: .incbin \"byte\"\n.text");' >>a.c
    echo 0 >byte
    changes 'echo 1 >byte'
}

@test "a run records what each contestant was built with" {
    skip_if_sanitized
    one_board
    # Wrong answers keep the run short.
    echo 'def solution(board): return 1' >a.py
    printf '#include "local.h"\nint solution(int **b, int n, int m) { return 1; }\n' >b.c
    touch local.h
    builds() {
        HOME=$PWD/home CFLAGS="-O0 -I$PWD/home/include" run -1 pivot bench "$@" --boards boards --quick --out run
        run -0 jq '.builds[]' run/run.json
    }
    builds b.c a.py bfs
    holds "map(.contestant) == [\"b.c\", \"a.py\", \"bfs\"] and map(.language) == [\"C\", \"Python\", \"C\"] and
        .[0].version == \"$(cc -dumpfullversion 2>/dev/null || cc -dumpversion)\" and
        .[1].version == \"$(python3 -V | cut -d' ' -f2)\" and (.[2] | .compiler and (.source_hash | not))"
    holds '.[0].flags | test("-O2 -O0 .*-I~/include") and (contains("/tmp") | not)'
    local hash
    hash=$(jq -s '.[0].source_hash' <<<"$output")
    echo '/* changed */' >local.h
    builds b.c
    holds ".[0].source_hash | length == 16 and . != $hash"
}

@test "a source that is too large, a device or a pipe is refused unread" {
    truncate -s 17M large.py
    ln -s /dev/zero device.c
    mkfifo pipe.js
    run -2 pivot check large.py
    says "larger than the limit of 16 MiB"
    for file in device.c pipe.js; do
        run -2 timeout 60 pivot check $file
        says "device or a pipe"
    done
}
