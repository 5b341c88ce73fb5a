#!/usr/bin/env bats
# What pivot check tells an author beyond the verdict. tests/full/debugging has C++, Java and clang.
load common
load languages
load debugging

@test "--show-output shows both streams as text, though the solution crashed or hung" {
    one_board
    right a.c 'printf("n=%zu\033[2J", n); fputs("warned", stderr); abort()'
    right a.py 'print("n=5", end=""); print("warned", file=sys.stderr); time.sleep(99)'
    check 1 a.c a.py 'cmd:sh -c "echo n=5 3; echo warned >&2"' --show-output --time-limit 0.3
    holds 'length == 3 and all(.counterexample | (.stdout | startswith("n=5")) and
        (.stderr | test("^warned\n?$")))'
    run -1 bash -c "$(jq -rs '.[0].counterexample.replay' <<<"$output") --no-shrink"
    says "| n=5"
    says "| warned"
    says "count"$'\n'"  from 0"
    [[ $output != *$'\033'* && $output != *pivot-crash-site* ]]
}

@test "a crash is given its line: in libc, among equal calls, in a plugin and a post" {
    one_board
    c_file libc.c 'char *volatile none = 0;' 'return strlen(none); // here'
    c_file equal.c 'if (n == 9) abort();' 'if (n == 5) abort(); // here' 'if (n == 7) abort();'
    { printf 'Notes\n\n```c\n' && cat equal.c && echo '```'; } >post.md
    sed 's|abort();|& // here|; 1i #define FAULT CRASHES' "$FIXTURES/faulty_plugin.c" |
        sed 's/rows == 6 && moves > 9/true/' >plugin.c
    check 1 libc.c equal.c post.md plugin.c
    for file in libc.c equal.c post.md plugin.c; do crashes_here $file; done

    # The cache must not give the other name.
    cp equal.c copy.c
    check 1 copy.c
    crashes_here copy.c
}

@test "an answer that depends on uninitialised memory is called that, and no other is" {
    one_board
    c_file stack.c 'volatile int seen[99]; if (seen[n]) return 0;'
    c_file heap.c 'volatile int *seen = malloc(99); if (seen[n]) return 0;'
    c_file process.c 'return getpid();'
    check 1 stack.c heap.c process.c
    found stack.c wrong "uninitialised memory on the stack"
    found heap.c wrong "uninitialised memory on the heap"
    holds 'map(.uninitialised) == [true, true, null]'
}

@test "--sanitize finds what the usual build hides, and passes a right file that leaks" {
    one_board
    c_file overrun.c 'int *a = malloc(n * sizeof *a);' 'a[n] = 0; // here'
    c_file leaks.c 'char *volatile lost = malloc(9); lost = 0;'
    check 0 overrun.c
    check 1 overrun.c leaks.c --sanitize
    crashes_here overrun.c
    found overrun.c crash "wrote outside an array"
    found leaks.c ok
    holds '.[0].counterexample.replay | contains("--sanitize")'
}

@test "a header that only one of the builds includes is no change of the source" {
    one_board
    touch optimised.h
    c_file a.c '#ifdef __OPTIMIZE__' '#include "optimised.h"' '#endif' 'if (n == 5) abort(); // here'
    check 1 a.c --sanitize
    crashes_here a.c
}

@test "a header that is edited between the builds stops the run" {
    one_board
    touch edited.h
    printf '#!/bin/sh\ncase "$*" in *-O0*) echo "// more" >>"%s/edited.h" ;; esac\nexec cc "$@"\n' \
        "$PWD" >editing-cc
    chmod +x editing-cc
    c_file a.c '#include "edited.h"'
    CC=./editing-cc check 2 a.c --sanitize
    says "a.c changed during the run"
}

@test "sanitizers that cannot run are an error, and never a verdict" {
    one_board
    right a.c
    CFLAGS=-fsanitize=address check 2 a.c
    says "take -fsanitize=address out of CFLAGS"
    check 2 bfs --sanitize
    says "none was given"
}

@test "a group gets one page, a table and replay commands that work, all as text" {
    pivot gen --size 12 --family open -o boards
    mkdir -p group/{김,이,"it's <b>"} other
    for author in 김 이; do echo 'def solution(board): return 1' >"group/$author/solution.py"; done
    echo 'def solution(board): raise ValueError("<script>|" * 20)' >"group/it's <b>/solution.py"
    printf '#include <math.h>\nint y1;\nint solution(void) { return 0; }\n' >group/unbuilt.c
    local group=(pivot check group --boards boards --no-shrink --out)

    run -1 --separate-stderr "${group[@]}" group/page
    says "cause: your global \`y1\`"
    (($(grep -v 'replay:\|saved:\|unbuilt.c:\|/usr/' <<<"$output" | LC_ALL=C.UTF-8 wc -L) <= 80))
    [[ $(find pivot-failures -type f | wc -l) == 3 ]]
    run -1 --separate-stderr "${group[@]}" group/page --markdown
    says "| 김/solution.py | **wrong** | 1 | 12x12 board: expected 21, got 1 |"
    says '\<script\>\|'

    page() { xmllint --xpath "$1" group/page/index.html; }
    [[ $(page 'count(//section)') == 4 && $(page 'count(//figure)') == 3 ]]
    [[ $(page 'count(//script | //b)') == 0 ]]
    run -1 bash -c "$(page 'string(//section[contains(h2, "<b>")]//pre[@class="replay"])') --no-shrink"
    says ValueError

    echo mine >other/index.html
    run -2 "${group[@]}" other
    [[ $(<other/index.html) == mine ]]
    run -2 "${group[@]}" group/unbuilt.c
}
