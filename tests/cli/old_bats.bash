# What the suites use of bats 1.5, for the versions back to 1.2.1 that Ubuntu 22.04 has.
# shellcheck shell=bash disable=SC2034 # the suites read these variables

export BATS_FILE_TMPDIR=$BATS_RUN_TMPDIR/file/${BATS_TEST_FILENAME##*/}
export BATS_TEST_TMPDIR=$BATS_RUN_TMPDIR/test/$$
mkdir -p "$BATS_FILE_TMPDIR" "$BATS_TEST_TMPDIR"

# run [-STATUS | !] [--separate-stderr] [--] COMMAND...
run() {
    local run_wanted=any run_errors='' run_options=$-
    while [[ $1 == -* || $1 == '!' ]]; do
        case $1 in
        '!') run_wanted=failure ;;
        -[0-9]*) run_wanted=${1#-} ;;
        --separate-stderr) run_errors=$BATS_TEST_TMPDIR/stderr ;;
        --) shift && break ;;
        *) echo "old_bats.bash lacks run $1" >&2 && return 1 ;;
        esac
        shift
    done
    set +eET
    if [[ $run_errors ]]; then
        output=$("$@" 2>"$run_errors") && status=0 || status=$?
        read -r -d '' stderr <"$run_errors" || true
        IFS=$'\n' read -r -d '' -a stderr_lines <<<"$stderr" || true
    else
        output=$("$@" 2>&1) && status=0 || status=$?
    fi
    IFS=$'\n' read -r -d '' -a lines <<<"$output" || true
    set "-$run_options"
    case $run_wanted:$status in
    failure:0) ;;
    any:* | failure:* | "$status:$status") return 0 ;;
    esac
    printf 'expected exit code %s, got %s:\n%s\n%s\n' "$run_wanted" "$status" "$output" "${stderr:-}" >&2
    return 1
}
