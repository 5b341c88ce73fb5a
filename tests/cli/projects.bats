#!/usr/bin/env bats
# A project's own build, static libraries, and folders with src/ and include/.

load common
load gate
load languages
load project
load forms

@test "a change of flags in the Makefile fails the gate, and pivot writes nothing into the tree" {
    needs_valgrind
    project
    sed -i s/-O2/-O0/ Makefile
    run -1 pivot gate --base main "${MAKE[@]}" --instructions "${SMALL[@]}"
    says "Failed: slower in 1 of 1 case"
    [[ $(git status --porcelain --ignored) == $' M Makefile\n!! out/' ]]
    [[ $(ls out) == $'librobot.a\nsearch.o\nsolution.o' ]]
}

@test "the commands run in order in the same folder of the copy, and an absolute path leads there" {
    needs_valgrind
    project
    mkdir solver && git mv src include CMakeLists.txt solver && commit move
    cd solver
    run -0 pivot gate --base main "${CMAKE[@]}" --instructions "${SMALL[@]}"
    slow_down
    run -1 pivot gate --base main --build "cmake -S $PWD -B $PWD/out" --build "cmake --build $PWD/out" \
        "$PWD/out/librobot.a" --instructions "${SMALL[@]}"
    says "Failed: slower"
}

@test "a build that fails shows its output, and what it made before is not used" {
    skip_if_sanitized
    project
    make -s
    echo 'not C' >>src/search.c
    run -1 pivot gate --base main "${MAKE[@]}" "${SMALL[@]}" --json
    says '"verdict":"build-error"'
    says "its build failed: make exited with status 2"
    says "not C"
    run -1 pivot check "${MAKE[@]}" --build 'touch later'
    says "not C"
    [[ ! -e later ]]
    run -1 pivot check --build "sh -c 'echo only on standard output; exit 4'" cmd:./never-made
    says "only on standard output"

    commit broken
    git checkout -q HEAD~ src
    run -3 pivot gate --base main "${MAKE[@]}" "${SMALL[@]}" --json
    says '"verdict":"base-failed"'
    says "not C"
}

@test "a mistake in --build is an error that names it" {
    project
    run -2 pivot check --build 'make && true' out/librobot.a
    says "no shell"
    run -2 pivot check --build 'no-such-tool all' out/librobot.a
    says "there is no program no-such-tool"
    run -2 pivot check --build '' out/librobot.a
    run -2 pivot bench --build make
    says "name the library"
    [[ ! -e out ]]
    run -2 pivot check --build make out/libother.a
    says "after --build, cannot read out/libother.a"
    run -2 pivot gate --base main --build make out/libother.a
    says "--build did not make out/libother.a"
    run -2 pivot check out/librobot.a@main
    says "as --build"
}

@test "a file that git ignores and that no build makes is refused" {
    skip_if_sanitized
    project
    make -s
    run -2 pivot gate --base main out/librobot.a
    says "git ignores out/librobot.a"
    run -2 pivot gate --base main --build true out/librobot.a
    says "--build does not make it"
    cc -shared -fPIC -Iinclude -o out/robot.so src/*.c
    run -3 pivot gate --base main out "${SMALL[@]}" --json
    says "git ignores it"
    [[ $output != *added* ]]
}

@test "the old side may not use the working tree's products, or share a build folder with it" {
    skip_if_sanitized
    mkdir tree && cd tree
    project
    make -s && mv out kept && echo kept >>.gitignore
    printf '#!/bin/sh\nmkdir -p out && cp %s/kept/librobot.a out\n' "$PWD" >copy.sh
    printf '#!/bin/sh\nmake && cp out/search.o %s/shared.o\n' "$BATS_TEST_TMPDIR" >share.sh
    chmod +x ./*.sh && commit scripts
    run -2 pivot gate --base main --build ./copy.sh out/librobot.a
    says "reads kept/librobot.a from the working tree"
    run -2 pivot gate --base main --build ./share.sh out/librobot.a
    says "shared.o, which is outside its copy"
}

@test "a library that the change renames is still compared" {
    needs_valgrind
    project
    sed -i s/librobot/libnew/ Makefile
    slow_down
    run -1 pivot gate --base main --build make out/libnew.a --instructions "${SMALL[@]}"
    says "out/libnew.a is compared with out/librobot.a"
}

@test "a changed build file that was not used gives exit code 3 and the line to use" {
    needs_valgrind
    project
    local quick=(--instructions "${SMALL[@]}")
    run -0 pivot gate --base main . "${quick[@]}"
    sed -i s/-O2/-O0/ CMakeLists.txt
    run -3 pivot gate --base main . "${quick[@]}"
    says "CMakeLists.txt has changed, and pivot did not use it"
    says "--build 'cmake -S . -B out' --build 'cmake --build out' LIBRARY"
    run -0 pivot gate --base main "${MAKE[@]}" "${quick[@]}"
    says "CMakeLists.txt has changed, and --build does not use it"

    git checkout -q . && mkdir rules && echo 'OPT = -O2' >rules/flags.mk && commit rules
    echo 'OPT = -O0' >rules/flags.mk
    cd src
    run -3 pivot gate --base main solution.c+search.c "${quick[@]}" --json
    says '"build_file_not_used":"rules/flags.mk"'
    says "--build 'make -C ..'"
}

@test "a change after which Make leaves the library as it was does not pass" {
    needs_valgrind
    project
    sed -i 's/%.c .* Makefile/%.c/' Makefile && commit "no rule names the Makefile or a header"
    make -s && touch -d '1 minute ago' src/*.c out/*
    sed -i s/-O2/-O0/ Makefile
    run -3 pivot gate --base main "${MAKE[@]}" --instructions "${SMALL[@]}"
    says "--build did not make out/librobot.a again"
    run -1 pivot gate --base main --build 'make -B' out/librobot.a --instructions "${SMALL[@]}"
    commit flags && touch -d '1 minute ago' src/*.c out/*
    echo '#define MORE' >>include/robot/search.h
    run -3 pivot gate --base main "${MAKE[@]}" --instructions "${SMALL[@]}"
    says "include/robot/search.h has changed"
}

@test "a setting that only the working tree's build folder has does not pass" {
    needs_valgrind
    project
    cmake -S . -B out -DCMAKE_BUILD_TYPE=Release >/dev/null
    run -3 pivot gate --base main "${CMAKE[@]}" --instructions "${SMALL[@]}"
    says "different values of CMAKE_BUILD_TYPE"
}

@test "a history has each commit that changed what the build reads, or broke it" {
    skip_if_sanitized
    project
    echo text >README && commit notes
    sed -i s/-O2/-O1/ Makefile && commit flags
    echo 'not C' >src/new.c && commit broken
    git rm -q src/new.c && commit mended
    run -1 --separate-stderr pivot check --build make out/librobot.a@main~4..main "${ONE_BOARD[@]}"
    mapfile -t commits < <(git log --reverse --format=%h --abbrev=7)
    verdicts "librobot.a@${commits[0]} ok" "librobot.a@${commits[2]} ok" \
        "librobot.a@${commits[3]} build-error" "librobot.a@${commits[4]} ok"
    [[ ! -e out ]]
}

@test "bench moves a static library's code to every place in a cache line, and records its build" {
    skip_if_sanitized
    project
    before_search "static int told; if (!told++) { FILE *f = fopen(\"$PWD/places\", \"a\"); fprintf(f, \"%d\\\\n\", (int)((size_t)shortest % 64)); fclose(f); }"
    sed -i '1i #include <stdio.h>' src/search.c
    # Each round has a random place, and a busy machine needs several runs for enough rounds.
    for ((rounds = 0; rounds < 48; rounds += $(jq '.results[0].samples_ns | length' run/run.json))); do
        rm -rf run
        run -0 pivot bench "${MAKE[@]}" --build 'env TOKEN=s3cret true' --sizes 10 --workloads maze --seconds 1.5 --out run
    done
    # The compiler's own alignment is kept: 16 bytes, or 32 with the newest gcc.
    alignment=$(objdump --section-headers out/search.o | awk '$2 == ".text" { print $NF }')
    (($(sort -u places | wc -l) == 64 / (alignment)))
    jq -e '.builds[0] | .language == "static library" and (has("flags") | not)' run/run.json
    grep -q -- '--build make' run/run.json
    run ! grep -r s3cret run
}

@test "a static library may hold a descriptor, or a solution in C++" {
    skip_if_sanitized
    board
    library() { "${@:2}" -O2 -c -o "$1.o" && ar rcs "$1.a" "$1.o"; }
    library plugin cc -I"$ROOT/solvers/include" "$ROOT/solvers/examples/plugin.c"
    local form number=0
    for form in 'vector<vector<int>> b' 'vector<vector<int>> &b' 'const vector<vector<int>> &b'; do
        printf '#include <vector>\nusing std::vector;\nint solution(%s) { return vector<int>(b.size() + 2).size(); }\n' "$form" >s.cpp
        library "form$((++number))" c++ -fvisibility=hidden s.cpp
    done
    printf '#include <stdio.h>\nint seven = 7;\n' >s.c # as compiled for an executable
    c_solution 'fputs("", stderr) < 0 ? 0 : seven' >>s.c
    library streams cc -fPIE s.c
    ar rcsT thin.a form1.o
    run -0 --separate-stderr pivot check plugin.a form1.a form2.a form3.a thin.a streams.a "${ONE_BOARD[@]}"
    verdicts 'plugin.a ok' 'form1.a ok' 'form2.a ok' 'form3.a ok' 'thin.a ok' 'streams.a ok'
    run -0 pivot solve --solver plugin.a --path board.txt
}

@test "a static library that cannot be used says why" {
    skip_if_sanitized
    board
    library() { cc "${@:3}" -c -o "$1.o" -x c - <<<"$2" && ar rcs "$1.a" "$1.o"; }
    library other 'int answer(void) { return 7; }'
    library needy "$(c_solution 'missing()' 'int missing(void);')"
    library fixed "$(c_solution '++calls' '_Thread_local int calls = 6;')" -ftls-model=local-exec -fno-pic
    echo text >text.a
    head -c 70 other.a >cut.a
    run -1 pivot check other.a needy.a text.a cut.a --boards board.txt
    says "defines neither"
    says "needs code that it does not hold"
    [[ $(grep -c "not a static library" <<<"$output") == 2 ]]
    [[ $(uname -m) == x86_64 ]] || return 0
    run -1 pivot check fixed.a --boards board.txt
    says "CMAKE_POSITION_INDEPENDENT_CODE"
}

@test "the command that replays a failure builds the project first" {
    skip_if_sanitized
    project
    sed -i 's/return moves/return moves + 1/' src/search.c
    run -1 pivot check "${MAKE[@]}" --boards board.txt
    local replay
    replay=$(grep -o 'pivot check out/librobot.a .*' <<<"$output")
    git checkout -q src
    run -0 bash -c "$replay"
}

@test "a folder with src/ and include/ builds as it is, without its programs and included files" {
    skip_if_sanitized
    project
    printf 'int main(void) { return missing(); }\n' >src/demo.c
    mkdir src/deep src/other src/third
    echo 'int zero(void) { return 0; }' >src/deep/zero.c
    echo 'int seven(void) { return 7; }' | tee src/other/seven.c >src/third/seven.c
    echo 'int included;' >src/part.c
    sed -i '1i #include "part.c"\nint zero(void);' src/search.c
    sed -i 's/return moves/return moves + zero()/' src/search.c
    c_solution 'seven()' 'int seven(void);' | tee src/other/solution.c >src/third/solution.c
    run -0 --separate-stderr pivot check . "${ONE_BOARD[@]}"
    verdicts 'src/other/solution.c ok' 'src/solution.c ok' 'src/third/solution.c ok'
    run -2 pivot solve --solver . board.txt
    says "name one of its solutions"
    rm -r src/other src/third
    run -0 --separate-stderr pivot solve --solver . board.txt
    [[ $output == 7 ]]
}
