# What `pivot profile --keep` links with a contestant: a main program, and the whole library.
add_library(pivot-kept STATIC gbench/kept.cpp runner/call.c
            $<TARGET_OBJECTS:pivot_solvers> $<TARGET_OBJECTS:pivot_board>)
set_target_properties(pivot-kept PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                      POSITION_INDEPENDENT_CODE ON)
target_include_directories(pivot-kept PRIVATE .)
target_link_libraries(pivot-kept PRIVATE pivot_solvers benchmark::benchmark)
add_dependencies(pivot-gbench pivot-kept)

# A shared library goes by the name that stays when it is updated.
get_target_property(kind benchmark::benchmark TYPE)
if(kind STREQUAL "SHARED_LIBRARY")
    set(library "$<TARGET_SONAME_FILE:benchmark::benchmark>")
else()
    set(library "$<TARGET_FILE:benchmark::benchmark>")
endif()
target_compile_definitions(pivot_profile PRIVATE "PIVOT_BENCHMARK_LIBRARY=\"${library}\"")
