# pivot-pictures draws docs/algorithms. It links second builds of the solvers' own sources, each
# behind headers of probes, in place of the library's. The real build has no trace of them.
add_executable(pivot-pictures main.c trace.c)
target_include_directories(pivot-pictures PRIVATE . "${PROJECT_SOURCE_DIR}/solvers")
target_link_libraries(pivot-pictures PRIVATE pivot_generator)
# The shapes of the avx2 path in portable instructions, so every processor draws the same.
target_compile_definitions(pivot-pictures PRIVATE VECTOR_BITS=256)
target_compile_options(pivot-pictures PRIVATE -Wno-psabi)

function(pivot_probed source)
    get_filename_component(name "${source}" NAME)
    list(TRANSFORM ARGN REPLACE "(.+)" "#include \"probes/\\1.h\"\n")
    string(JOIN "" probes ${ARGN})
    file(CONFIGURE OUTPUT "probed_${name}" CONTENT "${probes}#include \"${source}\"\n")
    target_sources(pivot-pictures PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/probed_${name}")
endfunction()

pivot_probed(bfs.c queue)
pivot_probed(bitset.c queue)
pivot_probed(bidirectional.c queue)
pivot_probed(zero_one.c queue)
pivot_probed(vector/wavefront.c tiles)
pivot_probed(vector/sweep.c rows)
pivot_probed(vector/window.c windows)
pivot_probed(vector/jump.c stops)
