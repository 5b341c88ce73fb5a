#!/usr/bin/env bats
# tests/full/debugging runs these with each compiler.
load ../cli/common
load ../cli/languages
load ../cli/debugging

@test "an exception, a crash inside the library and an overwritten stack are given their lines" {
    one_board
    c_file threw.cpp 'n += board.at(0).at(0);' 'n += board.at(1).at(99); // here' 'n += board.at(2).at(0);'
    c_file inside.cpp 'std::vector<int> *volatile none = nullptr;' 'none->push_back(n); // here'
    c_file smashed.c 'volatile long a[4];' 'for (size_t i = 0; i < 9 * n; i++) a[i] = 1; // here' 'return 1;'
    check 1 threw.cpp inside.cpp smashed.c
    for file in threw.cpp inside.cpp smashed.c; do crashes_here $file; done
}

@test "a stack overflow is called that, and a read out of bounds is not called uninitialised" {
    one_board
    c_file deep.c 'volatile char a[1 << 16]; a[0] = 1; return solution(board, n, m) + *a; // here'
    c_file outside.c 'volatile int a[4] = {0}; if (a[-99 * (int)n]) return 0; // here'
    check 1 deep.c outside.c
    found deep.c crash "(?s)out of stack.*deep.c:"
    found outside.c wrong "(?s)out of bounds.*outside.c:$(line_of outside.c)"
    holds 'all(.uninitialised | not)'
}

@test "a cached build gives no old line" {
    one_board
    c_file a.c 'abort(); // here'
    check 1 a.c
    sed -i '1i // one more line' a.c
    check 1 a.c
    crashes_here a.c
}

@test "a hidden -fsanitize and a missing runtime are errors" {
    one_board
    right a.c
    echo -fsanitize=address >flags
    CFLAGS=@flags check 2 a.c
    says "was compiled with -fsanitize"
    # shellcheck disable=SC2016 # the wrapper expands it
    printf '#!/bin/sh\ncase $* in *-print-file-name*) exit;; esac\nexec gcc "$@"\n' >bare-cc
    chmod +x bare-cc
    CC=./bare-cc check 2 a.c --sanitize
    says "needs the sanitizers' libraries"
}

@test "--sanitize covers vector<bool>, overflow and a workspace, and passes the examples" {
    one_board
    c_file bits.cpp 'std::vector<bool> seen(n);' 'seen[n] = true; // here'
    c_file overflow.c 'int most = 2147483647;' 'most += (int)n; // here'
    sed 's|options)\] = 0;|& // here|; 1i #define FAULT OVERRUNS_WORKSPACE' "$FIXTURES/faulty_plugin.c" >plugin.c
    check 1 bits.cpp overflow.c plugin.c --sanitize
    for file in bits.cpp overflow.c plugin.c; do crashes_here $file; done
    right inline.c 'if (zero()) return 0'
    sed -i '1i inline int zero(void) { return 0; }' inline.c
    check 0 "$ROOT"/solvers/examples/{solution.c,solution.cpp,plugin.c} inline.c --sanitize
}

@test "under --sanitize, only the usual build is held to the limits" {
    one_board
    c_file slow.c '#if defined __SANITIZE_ADDRESS__ || !defined __OPTIMIZE__' 'usleep(600000);' '#endif'
    c_file hangs.c 'usleep(600000);'
    check 1 slow.c hangs.c --sanitize --time-limit 0.2 --memory-limit 16
    holds 'map(.verdict) == ["ok", "timeout"]'
}

@test "a plain variable that was never set is found, though the optimiser hides it" {
    one_board
    c_file a.c 'int total;' 'for (size_t i = 0; i < n; i++) total += board[i][1];' 'return total;'
    run -1 pivot check a.c --boards boards --json
    found a.c wrong "uninitialised memory on the stack"
}

@test "--show-output works in C++ with its own buffer, in Java and in JavaScript" {
    one_board
    right a.cpp 'std::ios::sync_with_stdio(false); std::cout << "seen"; abort()'
    sed -i '1i #include <iostream>' a.cpp
    right a.java 'System.out.print("seen"); System.exit(0)'
    right a.js 'for (let i = 0; i < 30000; i++) console.log(i); console.log("seen"); throw 1'
    check 1 a.* --show-output
    holds 'length == 3 and all(.counterexample.stdout | test("seen\n?$") and length < 16001)'
}

@test "well-known build errors get their cause" {
    one_board
    local count=0 file cause text
    while IFS='|' read -r file cause text; do
        count=$((count + 1))
        printf '%b\nint solution(void);\n' "$text" >"$count.$file"
        CFLAGS=-Werror=implicit-function-declaration check 1 "$count.$file"
        found "$count.$file" build-error "^cause: [^\\n]*$cause"
    done <<'END'
cpp|std::visit|#include <variant>\nusing namespace std;\nint visit[9], a = visit[0];
cpp|std::size|#include <vector>\nusing namespace std;\nint size, a = size;
cpp|`y1`|#include <cmath>\nint x1, y1;
cpp|`time`|int time[9];\n#include <ctime>
cpp|<cstdint>|uint8_t a;
cpp|<algorithm>|#include <cstdio>\nusing namespace std;\nvoid f(int *a) { sort(a, a); }
cpp|<climits>|int a = INT_MAX;
c|<string.h>|void f(int *a) { memset(a, 0, 4); }
c|`g` is called|int f(void) { return g(); }
END
}
