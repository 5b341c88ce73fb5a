include("${PROJECT_SOURCE_DIR}/scripts/cmake/Embed.cmake")

find_package(Threads REQUIRED)
find_library(JANSSON_LIBRARY jansson)
if(NOT JANSSON_LIBRARY)
    message(FATAL_ERROR "Jansson is missing: `scripts/packages build` installs what the build needs")
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# pivot_job(FOLDER DEPENDENCY...) makes the library pivot_FOLDER from the C files of that folder.
add_library(pivot_jobs INTERFACE)
function(pivot_job folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    add_library(pivot_${folder} STATIC ${sources})
    target_include_directories(pivot_${folder} PUBLIC .)
    target_link_libraries(pivot_${folder} PUBLIC ${ARGN})
    target_link_libraries(pivot_jobs INTERFACE pivot_${folder})
endfunction()

pivot_job(support pivot_generator Threads::Threads "${JANSSON_LIBRARY}" m)
include(support/build_info.cmake)
pivot_job(contestants pivot_support)
add_subdirectory(runner)
pivot_job(corpus pivot_support)
pivot_embed(pivot_corpus corpus_files corpus/small.txt corpus/large.txt)
pivot_job(check pivot_contestants pivot_corpus)
pivot_job(timing pivot_contestants)
pivot_job(hunt pivot_contestants)
target_include_directories(pivot_hunt PRIVATE "${PROJECT_SOURCE_DIR}") # for generator/random.h
include(gbench/gbench.cmake)
pivot_job(report pivot_timing)
file(GLOB plot_scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scripts/plots/*.gp")
pivot_embed(pivot_report report_files ${plot_scripts} report/page.css)

file(GLOB commands CONFIGURE_DEPENDS cli/*.c)
add_executable(pivot ${commands})
target_link_libraries(pivot PRIVATE pivot_jobs)
add_dependencies(pivot pivot-gbench)
