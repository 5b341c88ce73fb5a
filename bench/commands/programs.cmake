add_executable(pivot commands/main.c)
target_link_libraries(pivot PRIVATE pivot_commands)

add_executable(pivot-gbench commands/bench/gbench/main.cpp commands/bench/gbench/driver.c)
target_link_libraries(pivot-gbench PRIVATE pivot_commands benchmark::benchmark)
add_dependencies(pivot pivot-gbench)

# What `pivot profile --keep` links with a contestant: a main program, and the whole library.
add_library(pivot-kept STATIC commands/profile/kept.cpp runner/call.c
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
set_property(SOURCE commands/profile/keep.c PROPERTY COMPILE_DEFINITIONS
             "PIVOT_BENCHMARK_LIBRARY=\"${library}\"")

# The target pivot makes all that `cmake --install` needs, since scripts/run builds only that.
if(PIVOT_INSTALL)
    add_dependencies(pivot pivot_library)
    if(NOT CMAKE_CROSSCOMPILING)
        set(manual "${PROJECT_SOURCE_DIR}/scripts/install/manual")
        set_property(TARGET pivot APPEND PROPERTY LINK_DEPENDS "${manual}")
        add_custom_command(TARGET pivot POST_BUILD BYPRODUCTS "${PROJECT_BINARY_DIR}/pivot.1" VERBATIM
            COMMAND "${manual}" $<TARGET_FILE:pivot> ${PROJECT_VERSION} "${PROJECT_BINARY_DIR}/pivot.1")
    endif()
endif()
