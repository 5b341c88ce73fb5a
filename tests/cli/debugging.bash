# For tests of the line that a report gives. Load languages first.
# shellcheck shell=bash

# c_file FILE LINE...: a right C or C++ solution that first runs those lines.
c_file() {
    right "$1" "$(printf '\n%s' "${@:2}")"$'\n'
}

# line_of FILE: the number of its line that ends in "// here".
line_of() {
    grep -n '// here$' "$1" | cut -d: -f1
}

crashes_here() {
    found "$1" crash "(^|\\n)at $1:$(line_of "$1")\\n"
}
