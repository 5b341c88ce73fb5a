# What the suites about a project with its own build share. Load gate first.
# shellcheck shell=bash disable=SC2034 # the suites use these

MAKE=(--build make out/librobot.a)
CMAKE=(--build 'cmake -S . -B out' --build 'cmake --build out' out/librobot.a)

# project: a repository with solvers/examples/project as its first commit, on main.
project() {
    unset CFLAGS MAKEFLAGS
    cp -r "$ROOT/solvers/examples/project/." .
    echo 00000/00000/00000/00000/00000 >board.txt
    git init -q
    git checkout -qb main
    commit start
}

# before_search CODE: the project runs this line for each board.
before_search() {
    sed -i "s|^    tail = 0;|    $1\n&|" src/search.c
}

slow_down() {
    before_search 'for (volatile int wait = 0; wait < 100 * side * side; wait++) {}'
}

# repeat_last: runs the command with which the last `run` ended.
repeat_last() {
    # shellcheck disable=SC2154 # bats sets $lines
    [[ ${lines[-2]} == 'To repeat the worst case:' ]] && run "$@" bash -c "${lines[-1]}"
}
