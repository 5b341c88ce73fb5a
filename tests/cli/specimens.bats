#!/usr/bin/env bats
# pivot check, on the specimens and the examples. What a specimen must get is read from its
# opening comment, so a new one needs no edit here. That ends with these fields, a line each:
#
#   Verdict    required. The failing board must be one that the judge could give. A timeout must
#              have a growth exponent, and any other failure a replay command that reproduces it
#   Options    passed to pivot check, to keep the test short
#   Diagnosis  words of its cause, on a board of at most 10x10 unless there is a Threshold.
#              Without this field there must be no cause
#   Threshold  the side of the shrunk board, N or A to B; above 16, a file and no drawing
#
# Where a real program would write past an array, a specimen drops the entry or asserts, so that its
# verdict does not depend on the compiler.
load common

SPECIMENS=("$ROOT"/solvers/specimens/*.c)

# field FILE NAME prints the value of the line ` * NAME: value` in the file's opening comment.
field() {
    sed -n "s/^ \* $2: //p; /\*\//q" "$1"
}

found() {
    echo "$BATS_FILE_TMPDIR/${1##*/}.json"
}

examine() {
    local options
    read -ra options <<<"$(field "$1" Options)"
    pivot check "$1" "${options[@]}" --json --save "$BATS_FILE_TMPDIR/failures" >"$(found "$1")" ||
        (($? == 1))
}

# Each specimen is checked once, for all the tests. Several at a time, since much of it is waiting.
setup_file() {
    local i lane lanes=()
    export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache
    for lane in 0 1 2; do
        for ((i = lane; i < ${#SPECIMENS[@]}; i += 3)); do
            examine "${SPECIMENS[i]}"
        done &
        lanes+=($!)
    done
    wait "${lanes[@]}"
}

# shows FILE FILTER [JQ OPTION...]: the jq filter is true of what check found in the specimen.
shows() {
    jq --exit-status --slurp "${@:3}" "length == 1 and (.[0] | $2)" "$(found "$1")" >/dev/null && return
    echo "pivot check $1 $(field "$1" Options) --json"
    echo "expected to hold: $2 ${*:3}"
    jq --compact-output 'del(.counterexample.board)' "$(found "$1")"
    return 1
}

# each NAME TEST runs `TEST FILE VALUE` for every specimen that has this field, and for one at least.
each() {
    local file value count=0 failed=0
    for file in "${SPECIMENS[@]}"; do
        value=$(field "$file" "$1")
        [[ $value ]] || continue
        count=$((count + 1))
        "$2" "$file" "$value" || { echo "failed: $2 $file" && failed=1; }
    done
    ((count > 0 && !failed))
}

replay() {
    bash -c "$(jq -r .counterexample.replay "$(found "$1")") $2"
}

# shellcheck disable=SC2016 # the variables in these filters are jq's
{
    has_verdict() {
        shows "$1" '.verdict == $stated' --arg stated "$2"
    }

    is_diagnosed_on_a_small_board() {
        shows "$1" '($threshold != "" or (.counterexample.board | length <= 10)) and
            (.diagnosis // "" | contains($stated) and (contains(", and ") | not))' \
            --arg stated "$2" --arg threshold "$(field "$1" Threshold)"
    }

    has_no_invented_diagnosis() {
        [[ $(field "$1" Diagnosis) ]] || shows "$1" 'has("diagnosis") | not'
    }

    has_a_fair_board() {
        [[ $2 == ok ]] && return
        shows "$1" '.counterexample | .expected == $answer and .expected > 0 and .got != .expected
            and (.board | length as $n | $n >= 5 and $n <= 100 and all(length == $n))' --argjson answer \
            "$(jq -c .counterexample.board "$(found "$1")" | pivot solve --solver reference)"
    }

    # A timeout is left out: its board is the first to cross the limit, and may not do so twice.
    replays() {
        [[ $2 == ok || $2 == timeout ]] && return
        shows "$1" '[., $again] | map([.verdict, (.counterexample | .board, .expected, .got)]) |
            .[0] == .[1]' --argjson again "$(replay "$1" '--json --no-shrink')"
    }

    # Shrinking has a budget of time, so this looks at the replay, which takes it up where it stopped.
    is_shrunk_to_its_threshold() {
        run -1 replay "$1"
        echo "$output"
        [[ $output =~ "on a board of "([0-9]+)x ]] || return
        local side=${BASH_REMATCH[1]}
        ((side >= ${2%% *} && side <= ${2##* })) || return
        ((side > 16)) || return 0 # small enough to draw
        says "The smallest failing board that was found is ${side}x$side" && says "saved: " &&
            ((${#lines[@]} < 20))
    }

    # The exponent's value comes from a clock, so tests/unit/schedule_test.c tests it.
    has_growth_if_slow() {
        [[ $2 != timeout ]] || shows "$1" '.growth | .exponent > 0 and .sides[0] < .sides[1]'
    }
}

@test "every specimen states a verdict, and gets it" {
    for file in "${SPECIMENS[@]}"; do
        [[ $(field "$file" Verdict) ]] || { echo "$file states no verdict" && false; }
    done
    each Verdict has_verdict
}

@test "the cause is named, on a board of at most 10x10 unless it is a fault of size" {
    each Diagnosis is_diagnosed_on_a_small_board
}

@test "no cause is named for any other fault" {
    each Verdict has_no_invented_diagnosis
}

@test "a failing board is one that the judge could give, with its right answer" {
    each Verdict has_a_fair_board
}

@test "the replay command reproduces the finding" {
    each Verdict replays
}

@test "a fault of size is reported with its threshold and a file, not a screenful" {
    each Threshold is_shrunk_to_its_threshold
}

@test "a slow solution is told its exponent" {
    each Verdict has_growth_if_slow
}

@test "every example is right, and survives repeated calls" {
    run -0 --separate-stderr pivot check "$ROOT"/solvers/examples/*.{c,cpp,py,java,js} --json --shard 1/53 --jobs 1
    holds 'length >= 6 and all(.verdict == "ok" and .fresh_boards > 1 and .repeatable != false)'
}
