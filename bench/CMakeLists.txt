include("${PROJECT_SOURCE_DIR}/scripts/cmake/Embed.cmake")

find_package(Threads REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# pivot_layer(FOLDER USES TARGET... [PRIVATE HEADER...]) makes the library pivot_FOLDER from the C
# files of that folder. Other folders see only links to its public headers, and only if they use it.
# So an #include of a private header, or against the direction of the layers, does not compile.
function(pivot_layer folder)
    cmake_parse_arguments(layer "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/commands/(main|bench/gbench/driver)\\.c$")
    add_library(pivot_${folder} STATIC ${sources})
    target_link_libraries(pivot_${folder} PUBLIC ${layer_USES})

    set(links "${CMAKE_CURRENT_BINARY_DIR}/headers/${folder}")
    file(REMOVE_RECURSE "${links}")
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" ${folder}/*.h)
    foreach(header IN LISTS headers)
        set(scope public)
        if(header IN_LIST layer_PRIVATE)
            set(scope private)
        endif()
        get_filename_component(parent "${links}/${scope}/${folder}/${header}" DIRECTORY)
        file(MAKE_DIRECTORY "${parent}")
        file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${header}"
             "${links}/${scope}/${folder}/${header}" SYMBOLIC)
    endforeach()
    target_include_directories(pivot_${folder} PUBLIC "${links}/public" PRIVATE "${links}/private")
endfunction()

pivot_layer(base USES pivot_board Threads::Threads "${JANSSON_LIBRARY}" m)
target_include_directories(pivot_base SYSTEM PUBLIC "${RANDOM123_INCLUDE_DIR}" "${JANSSON_INCLUDE_DIR}")
include(base/build_info.cmake)
pivot_layer(process USES pivot_base)
pivot_layer(document USES pivot_base PRIVATE table_data.h)
pivot_embed(pivot_document document_files document/base.css)
pivot_layer(boards USES pivot_base pivot_generator pivot_solvers)
target_include_directories(pivot_boards PRIVATE "${PROJECT_SOURCE_DIR}/generator") # its search.h
pivot_embed(pivot_boards corpus_files boards/corpus/core.txt boards/corpus/tail.txt
            boards/corpus/extremes.txt)
pivot_layer(runner USES pivot_solvers)
pivot_layer(session USES pivot_process pivot_boards PRIVATE channel.h)
pivot_layer(toolchains USES pivot_session "${CMARK_LIBRARY}"
            PRIVATE build_causes.h c_text.h jvm.h native_compiler.h)
target_include_directories(pivot_toolchains SYSTEM PRIVATE "${CMARK_INCLUDE_DIR}")
add_subdirectory(runner)
pivot_layer(git USES pivot_toolchains)
pivot_layer(roster USES pivot_git PRIVATE build_files.h folder.h history.h plan.h)
pivot_layer(measure USES pivot_session PRIVATE hyperfine.h remembering.h)
pivot_layer(verify USES pivot_session pivot_document PRIVATE stages.h)
pivot_layer(mutants USES pivot_boards PRIVATE catalogue/catalogue.h)
pivot_layer(explain USES pivot_verify pivot_mutants pivot_toolchains
            PRIVATE analysis.h cause/candidate.h cause/cause.h cause/evidence.h)
pivot_layer(run USES pivot_measure)
pivot_layer(report USES pivot_run pivot_document PRIVATE cells.h page.h plot_axis.h plot_script.h tables.h)
file(GLOB plot_scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scripts/plots/*.gp")
pivot_embed(pivot_report report_files ${plot_scripts} report/page.css report/page.js)
pivot_layer(commands USES pivot_roster pivot_explain pivot_report)
include(commands/programs.cmake)
