#!/usr/bin/env bats
# The man page and the bash completion agree with the program.
# shellcheck disable=SC2154 # bats sets $stderr

load common

commands() {
    sed -n 's/^ *X(\([a-z]*\),.*/\1/p' "$ROOT/bench/commands/commands.h"
}

# From --usage, which neither the page nor the completion reads.
options_of() {
    pivot "$1" --usage | grep -oE '\[--[a-z0-9-]+' | tr -d '[' | sort -u
}

# offers LINE: what completion offers at the end of the line, sorted. Words break as in bash.
offers() {
    # shellcheck disable=SC2016
    bash -c 'source "$1"
        COMP_LINE=$2 COMP_POINT=${#2} spaced=${2//=/ = }
        read -ra COMP_WORDS <<<"${spaced//:/ : }"
        [[ $2 != *" " ]] || COMP_WORDS+=("")
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _pivot pivot
        printf "%s\n" "${COMPREPLY[@]}"' - "$ROOT/scripts/install/completion.bash" "$1" | sort -u
}

names() {
    pivot list "$1" | cut -d' ' -f1 | sort
}

@test "the man page renders without a warning" {
    run -0 groff -man -Tutf8 -ww -z "$PIVOT_BUILD/pivot.1"
    [ -z "$output" ]
}

@test "the man page has every word of every command's help, and an entry for each option" {
    groff -man -Tascii -P-cbou -rLL=2000n "$PIVOT_BUILD/pivot.1" >page
    [ "$(commands | wc -l)" -ge 8 ]
    for command in $(commands); do
        sed -n "/^PIVOT ${command^^}\$/,/^[A-Z]/p" page | sed '1d;$d' >section
        diff <(tr -s ' \n' '\n' <section | grep .) \
            <(ARGP_HELP_FMT=no-dup-args-note pivot "$command" --help |
                sed -E 's/^(Usage|  or)://' | tr -d '`' | tr -s ' \n' '\n' | grep .)
        for option in $(options_of "$command"); do
            grep -qE "^ +(-., )?$option\\b" section
        done
    done
    for name in $(names solvers) $(names families); do grep -qE "^ +$name\\b" page; done
}

@test "completion offers every command, and exactly the options of each" {
    diff <(offers 'pivot help ') <(commands | sort)
    [ "$(offers 'pivot ben')" = bench ]
    for command in $(commands); do
        diff <(offers "pivot $command --") <(options_of "$command")
    done
}

@test "completion offers solvers, families and workloads" {
    diff <(offers 'pivot solve --solver ') <(names solvers)
    diff <(offers 'pivot gen --family=') <(names families)
    [ "$(offers 'pivot gen --family=serp')" = serpentine ]
    [ "$(offers 'pivot bench --workloads open,serp')" = open,serpentine ]
    [ "$(offers 'pivot bench --workloads=open,uniform:0.1')" = 0.10 ]
    [ "$(offers 'pivot list fam')" = families ]
}

@test "completion offers the very choices that a refusal lists" {
    for asked in 'gen --format' 'hunt --format' 'solve --input-format' 'check --input-format' \
        'bench --mode' 'hunt --for'; do
        read -ra words <<<"$asked"
        run -2 --separate-stderr pivot "${words[@]}" '?'
        diff <(offers "pivot $asked ") <(sed -E "s/.*(: use|takes) //; s/, not '.*//; s/, | or /\n/g" \
            <<<"$stderr" | sort)
    done
}

@test "completion offers files and folders where they fit, and nothing for a number" {
    mkdir waves
    touch 'wave one.py'
    [ "$(offers 'pivot check --json wave')" = "$(printf '%s\n' 'wave one.py' wavefront waves | sort)" ]
    [ "$(offers 'pivot gen -o wave')" = "$(printf '%s\n' 'wave one.py' waves | sort)" ]
    [ "$(offers 'pivot bench --out ')" = waves ]
    [ "$(offers 'pivot report ')" = waves ]
    [ -z "$(offers 'pivot check --seed ')" ]
}
