include("${PROJECT_SOURCE_DIR}/scripts/cmake/Embed.cmake")

find_package(Threads REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# pivot_layer(FOLDER DEPENDENCY...) makes the library pivot_FOLDER from the C files of that folder.
# Its include path holds a link to its own folder and to those of its dependencies, and not bench/
# itself, so an #include against the direction of the dependencies does not compile.
function(pivot_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$")
    add_library(pivot_${folder} STATIC ${sources})
    set(visible "${CMAKE_CURRENT_BINARY_DIR}/include/${folder}")
    file(MAKE_DIRECTORY "${visible}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${visible}/${folder}" SYMBOLIC)
    target_include_directories(pivot_${folder} PUBLIC "${visible}")
    target_link_libraries(pivot_${folder} PUBLIC ${ARGN})
endfunction()

pivot_layer(support pivot_board Threads::Threads "${JANSSON_LIBRARY}" m)
target_include_directories(pivot_support SYSTEM PUBLIC "${RANDOM123_INCLUDE_DIR}" "${JANSSON_INCLUDE_DIR}")
include(support/build_info.cmake)
pivot_layer(output pivot_support)
pivot_embed(pivot_output output_files output/base.css)
pivot_layer(boards pivot_support pivot_generator pivot_solvers)
pivot_embed(pivot_boards corpus_files boards/corpus/core.txt boards/corpus/tail.txt
            boards/corpus/extremes.txt)
pivot_layer(faults pivot_boards)
pivot_layer(runner pivot_solvers)
pivot_layer(contestants pivot_boards "${CMARK_LIBRARY}")
target_include_directories(pivot_contestants SYSTEM PRIVATE "${CMARK_INCLUDE_DIR}")
add_subdirectory(runner)
pivot_layer(measure pivot_contestants)
pivot_layer(check pivot_measure pivot_faults pivot_output)
pivot_layer(timing pivot_check)
pivot_layer(hunt pivot_measure)
pivot_layer(gate pivot_check)
pivot_layer(profile pivot_measure)
pivot_layer(report pivot_timing pivot_output)
file(GLOB plot_scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scripts/plots/*.gp")
pivot_embed(pivot_report report_files ${plot_scripts} report/page.css report/page.js)

pivot_layer(cli pivot_check pivot_gate pivot_hunt pivot_profile pivot_report)
include(gbench/gbench.cmake)
include(gbench/kept.cmake)

add_executable(pivot cli/main.c)
target_link_libraries(pivot PRIVATE pivot_cli)
add_dependencies(pivot pivot-gbench)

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
