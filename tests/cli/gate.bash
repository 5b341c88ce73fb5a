# What the suites of pivot gate share.
# shellcheck shell=bash disable=SC2034 # the suites use SMALL

SMALL=(--quick --sizes 30 --workloads uniform:0.20)

needs_valgrind() {
    if sanitized; then skip "valgrind cannot run a sanitized runner"; fi
}

# planted FILE PERCENT
planted() {
    cp "$ROOT/tests/fixtures/planted.h" "$(dirname "$1")"
    printf '#define EXTRA_PERCENT %d\n#include "planted.h"\n' "$2" >"$1"
}

commit() {
    git add -A
    git -c user.name=test -c user.email=test@example.com commit -qm "$1"
}
