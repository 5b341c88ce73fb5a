#!/usr/bin/env bats
# A crash, an exit, a hang or a flood is a finding, and leaves nothing behind.
# shellcheck disable=SC2154 # bats sets $output

load common
load languages

# Every process of a run inherits a TMPDIR inside the test's own.
nothing_is_left() {
    ! grep -lsaF "TMPDIR=$TMPDIR/" /proc/[0-9]*/environ | grep . && [[ -z $(ls -A "$TMPDIR") ]]
}

@test "a crash shows its signal or the exception's line, and the run goes on" {
    right a.c 'if (n == 5) *(volatile int *)0 = 1'
    right a.cpp 'if (n == 5) board.at(77).clear()'
    right a.py 'if n == 5: board[77]'
    right a.js 'if (n == 5) board[77][0]'
    right a.java 'if (n == 5) board[77][0]++'
    one_board
    check 1 a.* bfs
    found a.c crash SIGSEGV
    found a.cpp crash 'threw.*77'
    found a.py crash "(?s)IndexError.*line $(grep -n 77 a.py | cut -d: -f1): if n == 5"
    found a.js crash "(?s)TypeError.*line $(grep -n 77 a.js | cut -d: -f1): .*77"
    found a.java crash '(?s)ArrayIndexOutOfBounds.*line 2: .*77'
    found bfs ok
    nothing_is_left
}

@test "exit is no answer" {
    right a.c 'if (n == 5) exit(3)'
    right a.py 'if n == 5: sys.exit(3)'
    right b.py 'if n == 5: os._exit(3)'
    right a.js 'if (n == 5) process.exit(3)'
    one_board
    check 1 a.* b.py
    holds 'length == 4 and all(.verdict == "no-answer" and (.detail | contains("exit(3)")))'
}

@test "a hang is a timeout, even if it prints without end" {
    one_board
    right a.c 'for (;;) puts("more")'
    right a.py 'while True: print("more", file=sys.stderr)'
    right a.js 'for (;;) console.log("more")'
    check 1 a.* cmd:yes 'cmd:sleep 600' --time-limit 0.2 --memory-limit 300
    holds 'length == 5 and all(.verdict == "timeout")'
    ((${#output} < 10000))
    nothing_is_left
}

@test "holding too much memory is a finding" {
    one_board
    right a.c 'for (;;) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }'
    right a.py 'kept = [b"x" * 2**20 for _ in range(4000)]'
    right a.js 'for (const kept = [];;) kept.push(new Array(100000).fill(1))'
    right b.js 'for (const kept = [];;) kept.push(Buffer.alloc(1 << 20, 1))'
    check 1 a.* b.js --memory-limit 150
    holds 'length == 4 and all(.verdict == "memory")'
    nothing_is_left
}

@test "Java's exit, hang and full heap are findings too" {
    skip_if_sanitized
    right a.java 'if (n == 5) System.exit(3);
        while (n == 6) System.out.println("more");
        for (var kept = new java.util.ArrayList<int[]>(); n == 7;) kept.add(new int[100000])'
    for fault in 5:no-answer 6:timeout 7:memory; do
        one_board "${fault%:*}"
        check 1 a.java --memory-limit 150 --time-limit "$([[ $fault == 6:* ]] && echo 0.3 || echo 10)"
        found a.java "${fault#*:}"
    done
    nothing_is_left
}

@test "a runtime's garbage is not held against a right solution" {
    skip_if_sanitized
    right a.java 'int[][] recent = new int[8][];
        for (int i = 0; i < 100; i++) recent[i % 8] = new int[1 << 18]'
    right a.js 'const recent = []; for (let i = 0; i < 60; i++) recent[i % 8] = Array(1 << 17).fill(i)'
    right b.js 'table[n]++'
    echo 'const table = new Uint8Array(80 << 20).fill(1);' >>b.js
    all_ok a.* b.js --memory-limit 200
}

@test "processes and files that a solution makes go with the run" {
    right a.c 'fclose(fopen("stray", "w")); if (!fork()) { setsid(); sleep(600); }'
    right a.py 'import tempfile; tempfile.mkstemp(); os.fork() or (os.setsid(), time.sleep(600))'
    all_ok a.* 'cmd:sh -c "mktemp; setsid sleep 600 & pivot solve"'
    [[ ! -e stray ]]
    nothing_is_left
}

@test "a forked copy that returns from the solution answers nothing" {
    right a.c 'int wait(int *); if (fork()) wait(0); else return 1'
    right a.py 'if not (os.fork() and os.wait()): return 1'
    all_ok a.*
    pivot gen --size 5 --count 3 -o boards
    run -0 pivot bench a.c --boards boards --quick --mode warm --out run
    nothing_is_left
}

@test "Ctrl-C leaves no process and no file" {
    one_board
    right a.py "os.fork() or os.setsid(); open('$PWD/started', 'w'); time.sleep(600)"
    for command in check bench; do
        rm -f started
        env --default-signal=INT pivot $command a.py --boards boards 3>&- &
        local pivot=$! status=0
        while [[ ! -e started ]] && kill -0 $pivot; do sleep 0.05; done
        run ! nothing_is_left
        kill -INT $pivot
        wait $pivot || status=$?
        ((status == 130))
        nothing_is_left
    done
    [[ ! -e pivot-runs ]]
}
