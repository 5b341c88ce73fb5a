# Loaded by every suite: puts the build on PATH and runs each test in an empty folder.
# shellcheck shell=bash disable=SC2154 # bats sets $output and $stderr

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
if declare -F bats_require_minimum_version >/dev/null; then
    bats_require_minimum_version 1.5.0
else
    # shellcheck source=old_bats.bash
    source "$ROOT/tests/cli/old_bats.bash"
fi
PIVOT_BUILD=${PIVOT_BUILD:-$ROOT/build}
export ROOT PIVOT_BUILD PATH=$PIVOT_BUILD:$PATH

setup() {
    unset PIVOT_ISA GITHUB_STEP_SUMMARY
    export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache TMPDIR=$BATS_TEST_TMPDIR/tmp
    mkdir -p "$BATS_TEST_TMPDIR/work" "$TMPDIR"
    cd "$BATS_TEST_TMPDIR/work" || return
}

# says TEXT: the last `run` printed TEXT.
says() {
    [[ $output == *"$1"* || ${stderr:-} == *"$1"* ]] && return
    printf 'expected to find: %s\n' "$1" >&2
    return 1
}

# holds FILTER: the jq filter is true of the list of JSON values that the last `run` printed.
holds() {
    jq --exit-status --slurp "$1" <<<"$output" >/dev/null && return
    printf 'expected to hold: %s\n' "$1" >&2
    return 1
}

sanitized() {
    grep -qsix 'PIVOT_SANITIZE:BOOL=\(on\|1\|true\|yes\)' "$PIVOT_BUILD/CMakeCache.txt"
}

# link_logger: writes ./cc, a compiler that notes in ./links each linker script that it is given.
link_logger() {
    cat >cc <<END
#!/usr/bin/env bash
for word; do [[ \$word == *.ld ]] && cksum <"\$word" >>"$PWD/links"; done
exec cc "\$@"
END
    chmod +x cc
}
