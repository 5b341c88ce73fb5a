cmake_minimum_required(VERSION 3.22)
project(pivotbench VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Solvers, boards and benchmarks for the Moving Blocks puzzle")

option(PIVOT_TOOLS "Build the pivot command and its helpers" ${PROJECT_IS_TOP_LEVEL})
option(PIVOT_TESTS "Build the tests, where cmocka and bats are installed" ${PIVOT_TOOLS})
option(PIVOT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(PIVOT_WERROR "Treat warnings as errors" OFF)

include(scripts/cmake/Settings.cmake)

add_subdirectory(solvers)
add_subdirectory(generator)
if(PIVOT_TOOLS)
    enable_language(CXX)
    add_subdirectory(bench)
    add_subdirectory(scripts/pictures EXCLUDE_FROM_ALL)
endif()
if(PIVOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
