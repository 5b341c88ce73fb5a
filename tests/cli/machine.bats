#!/usr/bin/env bats
# A fault of the machine is exit code 2 with its cause, and never a verdict.
# shellcheck disable=SC2016 # the scripts that are written here expand their own variables

load common
load languages

# tool NAME LINE: a program that goes before the real one on PATH.
tool() {
    mkdir -p bin
    printf '#!/bin/sh\nreal=%s\n%s\n' "$(command -v "$1")" "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# stops TEXT ARGUMENT...: with those programs, pivot check stops and says this.
stops() {
    PATH=$PWD/bin:$PATH check 2 "${@:2}"
    says "$1"
    [[ -z $output ]]
}

# on_tmpfs OPTIONS COMMAND...: runs it with TMPDIR mounted so.
on_tmpfs() {
    unshare -rm sh -c 'mount -t tmpfs -o "$0" none "$TMPDIR" && exec "$@"' "$@"
}

@test "a compiler or linker that has no room, is killed or is broken gives no verdict" {
    one_board
    right a.c
    tool cc 'case "$*" in *" -c "*a.c*) echo "as: No space left on device" >&2; exit 1 ;; esac; exec $real "$@"'
    stops "No space left on device; TMPDIR" a.c
    tool cc 'case "$*" in *-shared*defs*) ulimit -f 1 ;; esac; exec $real "$@"'
    stops "TMPDIR" a.c
    tool cc 'case "$*" in *a.c*) kill -KILL $$ ;; esac; exec $real "$@"'
    stops "was killed" a.c
    tool cc 'case "$*" in *-shared*) echo "cannot find crti.o" >&2; exit 1 ;; esac; exec $real "$@"'
    stops "cannot find crti.o" a.c
    CFLAGS=-fnonesuch run -2 pivot check a.c
    says "check CC and CFLAGS"
    echo '#error No space left on device' >e.c
    check 1 e.c
}

@test "a runtime that is too old or broken gives no verdict" {
    one_board
    for file in a.py a.js a.java; do right $file; done
    tool python3 'exit 0'
    stops "python3 does not work here" a.py
    tool java 'case "$*" in *-version) echo openjdk version \"1.8.0_1\" >&2 ;; *) exec $real "$@" ;; esac'
    stops "needs JDK 11" a.java
    tool java 'case "$*" in *-version) exec $real "$@" ;; esac; echo no compiler >&2; exit 1'
    stops "no compiler" a.java
    rm -r bin
    echo 'import time; del time.perf_counter_ns' >sitecustomize.py
    PYTHONPATH=$PWD stops "perf_counter_ns" a.py
    echo 'delete process.memoryUsage;' >older.js
    NODE_OPTIONS="--require $PWD/older.js" stops "without the settings in NODE_OPTIONS" a.js
}

@test "a runner that does not start gives no verdict" {
    mkdir bin && cp "$PIVOT_BUILD/pivot" bin
    printf '#!/bin/sh\necho a library is missing >&2\nexit 127\n' >bin/pivot-runner
    chmod +x bin/pivot-runner
    one_board
    right a.c
    stops "a library is missing" bfs
    stops "a library is missing" a.c
}

@test "a noexec or full TMPDIR gives no verdict" {
    on_tmpfs size=1m true || skip "this user cannot mount"
    one_board
    right a.c
    run -2 on_tmpfs noexec pivot check a.c --boards boards
    says "noexec"
    run -2 on_tmpfs size=16k pivot check a.c --boards boards
    says "No space left on device; TMPDIR"
    right a.py 'open("file", "wb").write(bytes(4 << 20))'
    run -2 on_tmpfs size=2m pivot check a.py --boards boards
    says "No space left on device; TMPDIR"
}

@test "the scratch folder of a killed run is removed, and no other" {
    one_board
    # Starts a run that waits, and sets the ids of its two processes and its scratch folder.
    start() {
        rm -f started
        pivot check 'cmd:sh -c "echo $PPID $TMPDIR >s; mv s started; exec sleep 600"' --boards boards \
            --time-limit 600 3>&- &
        parent=$!
        while [[ ! -e started ]] && kill -0 $parent; do sleep 0.02; done
        read -r worker scratch <started
    }
    start
    local live=$parent live_scratch=$scratch
    start
    kill -STOP $parent && kill -KILL "$worker" $parent
    wait $parent || true
    while [[ $(cut -d' ' -f3 "/proc/$worker/stat" 2>/dev/null) == [RSD] ]]; do sleep 0.02; done
    cp -r "$scratch" "$TMPDIR/pivot-copied"
    mkdir "$TMPDIR/pivot-result"
    check 0 bfs
    local left
    left=$(ls "$TMPDIR")
    kill $live
    wait $live || true
    [[ $left == "$(printf '%s\n' pivot-copied pivot-result "${live_scratch##*/}" | sort)" ]]
}
