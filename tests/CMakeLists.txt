# Every unit/NAME_test.c is a cmocka program and every cli/NAME.bats a bats file.

find_library(CMOCKA_LIBRARY cmocka)
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_program(BATS_PROGRAM bats)
if(NOT CMOCKA_LIBRARY OR NOT CMOCKA_INCLUDE_DIR OR NOT BATS_PROGRAM)
    message(STATUS "The tests need cmocka and bats, and are left out; scripts/test installs both")
    return()
endif()
execute_process(COMMAND "${BATS_PROGRAM}" --version OUTPUT_VARIABLE bats_version)
string(REGEX MATCH "[0-9.]+" bats_version "${bats_version}")
file(STRINGS "${CMOCKA_INCLUDE_DIR}/cmocka.h" cmocka_is_recent REGEX "define assert_float_equal")
if(bats_version VERSION_LESS 1.2.1 OR NOT cmocka_is_recent)
    message(WARNING "The tests need bats 1.2.1 and cmocka 1.1.5 or later, and are left out")
    return()
elseif(bats_version VERSION_GREATER_EQUAL 1.5)
    set(bats_options --print-output-on-failure)
endif()
include_directories(SYSTEM "${CMOCKA_INCLUDE_DIR}")

file(GLOB units CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS units)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    target_include_directories(${name} PRIVATE . "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/bench")
    target_link_libraries(${name} PRIVATE pivot_commands "${CMOCKA_LIBRARY}")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300)
endforeach()
target_link_libraries(solver_lowered_test PRIVATE pivot_solvers_lowered)
# Every object of the generator, and no solver: this fails to link if the generator refers to one.
target_sources(generator_bytes_test PRIVATE $<TARGET_OBJECTS:pivot_generator>)
target_include_directories(generator_bytes_test PRIVATE "${PROJECT_SOURCE_DIR}/generator/include")
set_property(TARGET generator_bytes_test PROPERTY LINK_LIBRARIES pivot_board "${CMOCKA_LIBRARY}")
target_compile_definitions(measuring_test PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_dependencies(measuring_test pivot)
target_compile_definitions(window_test PRIVATE VECTOR_BITS=256) # two windows in a batch
target_compile_options(window_test PRIVATE -Wno-psabi)
foreach(name IN ITEMS choice_test sweep_test window_test)
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/solvers")
endforeach()

file(GLOB mutant_sources CONFIGURE_DEPENDS corpus_tools/*.c)
add_library(pivot_corpus_tools STATIC ${mutant_sources})
target_include_directories(pivot_corpus_tools PUBLIC .)
target_link_libraries(pivot_corpus_tools PUBLIC pivot_mutants)
target_link_libraries(corpus_test PRIVATE pivot_corpus_tools)
add_executable(pivot-mutants corpus_tools/tool/main.c)
target_link_libraries(pivot-mutants PRIVATE pivot_corpus_tools)

# Every fuzz/NAME.c is a libFuzzer target. Only tests/full/fuzz, which sets PIVOT_FUZZ, links them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
foreach(source IN LISTS fuzzers)
    get_filename_component(name "${source}" NAME_WE)
    if(PIVOT_FUZZ)
        add_executable(fuzz_${name} "${source}")
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT "${source}")
    endif()
    target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}/bench")
    target_link_libraries(fuzz_${name} PRIVATE pivot_commands pivot_runner)
endforeach()

foreach(folder IN ITEMS base process document boards runner session toolchains git roster measure verify
                        mutants explain run report commands)
    list(APPEND harness $<TARGET_OBJECTS:pivot_${folder}>)
endforeach()
add_test(NAME no_circles COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/no-circles" "${harness}" COMMAND_EXPAND_LISTS)
set_tests_properties(no_circles PROPERTIES LABELS unit)

file(GLOB suites CONFIGURE_DEPENDS cli/*.bats)
foreach(suite IN LISTS suites)
    get_filename_component(name "${suite}" NAME_WE)
    add_test(NAME cli_${name} COMMAND "${BATS_PROGRAM}" ${bats_options} "${suite}")
    set_tests_properties(cli_${name} PROPERTIES LABELS cli TIMEOUT 600
                         ENVIRONMENT "PIVOT_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

# These spend their time in other programs or on many boards of a kind. To keep CI short, they run
# under the sanitizers only with `scripts/test --full`.
set_property(TEST corpus_test cli_main cli_languages cli_specimens cli_gate cli_gen
             cli_gate_base cli_gate_instructions cli_gate_verify cli_check_solutions cli_report_views
             cli_bench_languages cli_gate_built_in cli_java_files cli_action cli_python_causes
             cli_versions cli_profile cli_bench cli_check cli_causes finding_test cli_sharing
             cli_projects cli_gate_reasons cli_advice
             APPEND PROPERTY LABELS long)

# To keep scripts/test short, it leaves these to .ci/run.
set_property(TEST cli_bench_languages cli_gate_built_in cli_gate cli_gate_base cli_languages
             cli_java_files cli_specimens cli_sharing cli_gate_reasons cli_projects cli_gate_verify
             APPEND PROPERTY LABELS ci-only)

# The longest go first, so that no core waits idle for one at the end.
set_property(TEST cli_bench cli_bench_languages cli_gate cli_gate_base cli_gate_instructions
             cli_gate_verify cli_languages cli_specimens cli_check cli_containment cli_gate_built_in
             cli_gate_reasons cli_projects PROPERTY COST 100)
