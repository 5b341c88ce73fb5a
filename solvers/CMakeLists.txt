add_subdirectory(board)

file(GLOB sources CONFIGURE_DEPENDS *.c queue/*.c)
add_library(pivot_solvers STATIC ${sources})
target_include_directories(pivot_solvers PRIVATE .)
target_link_libraries(pivot_solvers PUBLIC pivot_board)
# A solver's speed should not depend on where the linker happens to put it.
target_compile_options(pivot_solvers PRIVATE -falign-functions=64)
