#!/usr/bin/env bats
# What is made to be shared holds neither the user's folders nor a secret from the environment.
# Every such place and value has the word MARKER in it.
# shellcheck disable=SC2016,SC2154 # a script that is written here expands its own $0; bats sets $output

load common
load languages

plant() {
    export HOME="$PWD/MARKER home" TMPDIR=$PWD/MARKER-tmp XDG_CACHE_HOME=$BATS_FILE_TMPDIR/MARKER-cache
    mkdir -p "$HOME"/{study/group,bin} "$TMPDIR" "$PWD/MARKER-tools"
    ln -s "$(command -v cc)" "$PWD/MARKER-tools/cc"
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" "$HOME/bin/python3"
    ln -s "$PIVOT_BUILD/pivot" "$HOME/bin/pivot"
    export PATH=$HOME/bin:$PATH CC=$PWD/MARKER-tools/cc CXX=c++ PYTHONPATH=/MARKER
    export CFLAGS='-O1 -DSIZE=64 -DTOKEN=MARKER -I/opt/MARKER' CXXFLAGS='-D TOKEN=MARKER'
    export JAVA_TOOL_OPTIONS=$'-Xss2m\n-Dhttps.proxyPassword=MARKER -XX:ErrorFile=/MARKER'
    export JDK_JAVA_OPTIONS='-Dpassword="a MARKER"' _JAVA_OPTIONS=-Dkey=MARKER
    export NODE_OPTIONS='--no-deprecation --title=MARKER' GITHUB_STEP_SUMMARY=$PWD/shared/summary.md
    OUT=$PWD/shared
    mkdir "$OUT"
    cd "$HOME/study" || return
    pivot gen --size 5 -o "$HOME/boards"
}

nothing_leaks() {
    run -1 grep -r -o '.\{0,80\}MARKER.\{0,20\}' "$OUT"
}

@test "check: its page, its Markdown and its JUnit" {
    plant
    echo 'int solution(int **b, int n, int m) { return 1 }' >group/broken.c
    right group/crash.cpp 'throw 1'
    right group/wrong.c 'puts(getenv("HOME")); return 1'
    right group/raises.py 'open(__file__ + ".missing")'
    echo 'def solution(board:' >group/syntax.py
    right group/throws.js 'require("./missing")'
    right group/Exits.java 'System.exit(1)'
    ln -s nowhere group/lost.py
    printf '#!/bin/sh\njava -version; echo "$0 failed" >&2; exit 1\n' >"$HOME/solver"
    chmod +x "$HOME/solver"
    cp group/wrong.c "$HOME"
    run -1 --separate-stderr "$HOME/bin/pivot" check group "$HOME/wrong.c" "$PWD/group/wrong.c" "cmd:'$HOME/solver'" \
        --boards "$HOME/boards" --no-shrink --show-output --save "$HOME/failures" \
        --out "$OUT/page" --junit "$OUT/junit.xml" --markdown
    echo "$output" >"$OUT/table.md"
    says '0 of 11 are ok'
    grep -q 'broken.c:1' "$OUT/page/index.html"
    nothing_leaks

    # The shared command still replays the failure, for someone who has the same settings.
    local replay
    replay=$(xmllint --xpath 'string(//testcase[@name="~/wrong.c"]/failure)' "$OUT/junit.xml" | sed -n 's/^ *replay: //p')
    run -1 sh -c "$replay"
    says 'expected 7, got 1'
    run env -u CFLAGS sh -c "$replay"
    [[ $output == *CFLAGS* && $output != *expected* ]]
}

@test "bench and report: the run's folder and the Markdown" {
    skip_if_sanitized
    plant
    right a.c
    echo 'int solution(int **b, int n, int m) { return 1 }' >broken.c
    for file in a.js A.java; do right $file 'if (n > 0) return 1'; done
    right a.py 'return 1'
    cp "$HOME/boards" .
    run -1 --separate-stderr pivot bench "$PWD/a.c" broken.c a.py a.js A.java --quick --mode cold \
        --boards "$HOME/boards" --boards boards --out "$OUT/run" --markdown
    echo "$output" >"$OUT/table.md"
    pivot bench "cmd:'$HOME/bin/pivot' solve" --baseline "cmd:'$HOME/bin/pivot' solve" --quick \
        --boards "$HOME/boards" --out "$OUT/process"
    cp -r "$OUT/run" "$HOME"
    pivot report "$OUT/run" "$HOME/run" "$OUT/process" --out "$OUT/both" --markdown >"$OUT/both.md"
    nothing_leaks
    run jq '.builds[].flags' "$OUT/run/run.json"
    holds '(.[0] | test("-O1 -DSIZE=64 \\.\\.\\.")) and (.[3] | test("--no-deprecation")) and (.[4] | test("-Xss2m"))'
}

@test "gate: its Markdown, its JUnit and the summary of a job" {
    plant
    git init -q .
    right a.c
    right b.c
    right c.c 'old_slip'
    git add . && git -c user.name=t -c user.email=t@example.com commit -qm first
    right a.c 'return 1'
    right b.c 'oops'
    right c.c
    run -1 pivot gate --base HEAD "$PWD/a.c" b.c c.c --quick --boards "$HOME/boards" \
        --markdown "$OUT/gate.md" --junit "$OUT/junit.xml"
    grep -q oops "$OUT/summary.md"
    nothing_leaks
}

@test "the recorded command has the flags that built the run, but for a secret" {
    cp "$ROOT/solvers/examples/solution.c" my.c
    local small=(my.c --quick --mode cold --sizes 5 --workloads open)
    CFLAGS='-O1 -Iinclude' pivot bench "${small[@]}" --out plain
    jq -e --arg start "CFLAGS='-O1 -Iinclude' pivot bench " '.command | startswith($start)' plain/run.json
    CFLAGS='-O1 -DTOKEN=hunter2' pivot bench "${small[@]}" --build 'true KEY=hunter2' --out secret
    jq -e '.command | startswith("CFLAGS=\"${CFLAGS:?}\" pivot bench --build \"${BUILD_1:?}\" ")' secret/run.json
    run ! grep -r hunter2 secret
}
