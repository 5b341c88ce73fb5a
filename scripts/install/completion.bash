# Bash completion for pivot. Commands and options are read from --help, their values from
# --choices, and names from `pivot list`, so they are always those of the program itself.
# shellcheck shell=bash
# The helpers use the locals of their callers: program, command, line, word, kept.

_pivot_ask() {
    LC_ALL=C ARGP_HELP_FMT=rmargin=10000 "$program" "$@" 2>/dev/null
}

# Offers those lines of its input which begin as the word does, each after `kept`.
_pivot_offer() {
    local name
    while IFS= read -r name; do
        if [[ -n $name && $name == "$word"* ]]; then COMPREPLY+=("$kept$name"); fi
    done
}

_pivot_words() { _pivot_offer < <(printf '%s\n' "$@"); }
_pivot_names() { _pivot_offer < <(_pivot_ask list "$1" | cut -d' ' -f1); }
_pivot_commands() { _pivot_offer < <(_pivot_ask --help | sed -n 's/^  \([a-z][a-z]*\)   *[^ ].*/\1/p'); }

# _pivot_paths -f|-d
_pivot_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$1" -- "$word")
}

_pivot_contestants() {
    _pivot_names solvers
    _pivot_paths -f
}

# Takes the option's line of the help.
_pivot_value() {
    [[ $1 =~ --[a-z0-9-]+=[^\ ]+ ]] || return 1
    case ${BASH_REMATCH[0]} in
    --solver=* | --against=*) _pivot_contestants ;;
    --family=*) _pivot_names families ;;
    --workloads=*)
        kept=${word%"${word##*,}"} word=${word##*,}
        _pivot_words standard
        _pivot_names families
        _pivot_names workloads
        ;;
    *=GIT_REF) _pivot_offer < <(git for-each-ref --format='%(refname:short)' 2>/dev/null && echo HEAD) ;;
    *=FILE) _pivot_paths -f ;;
    *=DIR) _pivot_paths -d ;;
    *) _pivot_offer < <(_pivot_ask "$command" --choices "${BASH_REMATCH[0]%%=*}") ;;
    esac
    return 0
}

# Takes the command and the word before this one.
_pivot_arguments() {
    local command=$1 help options option=$2 usage
    help=$(_pivot_ask "$1" --help) || return
    options=$(grep -E '^ {2,6}-' <<<"$help")
    if [[ $word == --*=* ]]; then
        option=${word%%=*} word=${word#*=}
        _pivot_value "$(grep -F -m1 -e "$option=" <<<"$options")"
        return
    fi
    if [[ $option =~ ^--?[a-z0-9][a-z0-9-]*$ ]] &&
        _pivot_value "$(grep -E -m1 "^ +(-., )?${option}[=,]" <<<"$options")"; then
        return
    fi
    usage=$(sed -n 's/^\(Usage\|  or\):.*\[OPTION\.\.\.\] *//p' <<<"$help")
    case $word:$usage in
    -*) ;;
    *:*CONTESTANT*) _pivot_contestants && return ;;
    *:*FILE*) _pivot_paths -f && return ;;
    *:[a-z]*\|*) _pivot_offer <<<"${usage//|/$'\n'}" && return ;;
    *:DIR*) _pivot_paths -d && return ;;
    esac
    _pivot_offer < <(sed -E 's/^ +(-., )?(--?[a-z0-9-]+).*/\2/' <<<"$options")
}

_pivot() {
    local program=${1/#\~\//$HOME/} kept='' words=() word i
    # Bash also breaks words at = and :, which are part of ours.
    local line=${COMP_LINE:0:COMP_POINT} piece
    for ((i = 0; i <= COMP_CWORD; i++)); do
        piece=${COMP_WORDS[i]}
        if ((i == 0)) || [[ $line == [[:space:]]* ]]; then words+=(''); fi
        line=${line#"${line%%[![:space:]]*}"}
        words[-1]+=${line:0:${#piece}}
        line=${line:${#piece}}
    done
    word=${words[-1]}

    COMPREPLY=()
    if ((${#words[@]} == 2)); then
        _pivot_commands
        _pivot_words help --help --version
    elif [[ ${words[1]} == help ]]; then
        _pivot_commands
    else
        _pivot_arguments "${words[1]}" "${words[-2]}"
    fi
    # And it replaces only what follows the last break.
    if [[ $kept$word == *:* && $COMP_WORDBREAKS == *:* ]]; then
        word=$kept$word
        COMPREPLY=("${COMPREPLY[@]#"${word%:*}:"}")
    fi
}

complete -F _pivot pivot
