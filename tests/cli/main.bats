#!/usr/bin/env bats
# The command as a whole, and pivot list.
load common

@test "every command that the help names has a help with examples" {
    mapfile -t commands < <(pivot --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    ((${#commands[@]} >= 4))
    for command in "${commands[@]}"; do
        run -0 pivot "$command" --help
        says "Usage: pivot $command"
        [[ ${output#*Examples:} == *" pivot $command"* ]]
    done
}

@test "no command, an unknown command and an unknown option are bad usage" {
    run -2 pivot
    says Usage
    run -2 pivot frobnicate
    says "'frobnicate' is not a command"
    run -2 pivot list --frobnicate
    says frobnicate
}

@test "a mistyped name gets a suggestion, and a far one does not" {
    while read -r meant line; do
        read -ra arguments <<<"$line"
        run -2 pivot "${arguments[@]}"
        says "Did you mean '$meant'?"
    done <<'END'
check chekc
--size gen --sise 5
--time-limit check --timelimit=3
zero-one solve --solver zero_one
wavefront check wave
serpentine gen --size 5 --family serpantine
uniform bench --workloads unifrom:0.2
spaced gen --size 5 --format space
json solve --input-format JSON
process bench --mode proces
families list family
END
    PIVOT_ISA=avx run -2 pivot check
    says "Did you mean 'avx2'?"
    run -2 pivot frobnicate
    [[ $output != *"Did you mean"* ]]
}

@test "the examples in the README and the quick start run" {
    cp "$ROOT/solvers/examples/solution.py" my.py
    cat "$ROOT/README.md" "$ROOT/docs/quick-start.ko.md" |
        awk '/^```/ { shell = /^```sh/ } shell && /(^|\| )pivot / { sub(/ +#.*/, ""); print }' |
        awk '!seen[$0]++' >examples
    (($(wc -l <examples) >= 6))
    # Each runs with one more option that makes it short. Other suites run the long forms.
    pivot gen --size 9 >board
    while read -r example; do
        sanitized && [[ $example == *my.py* ]] && continue
        example=${example/pivot check/pivot check --boards board}
        example=${example/pivot bench/pivot bench --mode cold}
        example=${example/pivot hunt/pivot hunt --steps 1000}
        echo "$example"
        bash -o pipefail -c "$example" </dev/null
    done <examples
}

@test "the README's finding is real" {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```console/,/^```$/{/^```/!p}' "$ROOT/README.md" >shown
    read -ra command <shown
    run -1 pivot "${command[2]}" "$ROOT/${command[3]}"
    (($(wc -l <shown) > 8))
    # How many boards are compared depends on the machine's speed.
    run ! grep -vxFf <(sed -E 's/all [0-9]+ boards/all N boards/' <<<"$output") \
        <(sed -E '1d; s/all [0-9]+ boards/all N boards/' shown)
}

@test "the figures in the README and the manual are those of the reference run" {
    PIVOT=pivot run -0 "$ROOT/scripts/figures" --check
}

@test "the commands page names every option" {
    for command in $(pivot --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'); do
        section=$(sed -n "/^## pivot $command\$/,/^## /p" "$ROOT/docs/commands.md")
        for option in $(pivot "$command" --help | grep -oP '^ +(-., )?\K--[a-z-]+' | grep -vx -e --help -e --usage); do
            [[ $section == *"$option"* ]] || { echo "pivot $command $option is missing" && false; }
        done
    done
}

@test "the version names the commit and the vector path" {
    PIVOT_ISA=scalar run -0 pivot --version
    [[ $output =~ commit\ ([0-9a-f]{12}|unknown) ]]
    says "vector path scalar"
}

@test "output that cannot be written is an error" {
    run -2 bash -c 'pivot list solvers >/dev/full'
    says "cannot write standard output"
}

@test "a list has one name per line, first" {
    run -0 bash -c "pivot list workloads | cut -d' ' -f1 | paste -sd,"
    [[ $output == open,uniform:0.10,uniform:0.20,uniform:0.25,scatter:0.30,scatter:0.40,maze,serpentine ]]
    pivot gen --size 9 >board
    for solver in $(pivot list solvers | cut -d' ' -f1); do
        [[ $(pivot solve --solver "$solver" board) == "$(pivot solve --solver reference board)" ]]
    done
    run -2 pivot list colours
    says "solvers, families or workloads"
}

@test "every link in the README and the manual leads to a file or a heading" {
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        while IFS='#' read -r file heading; do
            target=${file:+$(dirname "$page")/$file}
            echo "$page: $file#$heading"
            [ -e "${target:=$page}" ]
            [ -z "$heading" ] || sed -n 's/^#* //p' "$target" | tr -dc '[:alnum:] \n-' | tr ' ' - | grep -qixF -- "$heading"
        done < <(grep -oP '\]\(\K[^)]+' "$page")
    done
}
