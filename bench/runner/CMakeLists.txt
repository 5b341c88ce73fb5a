file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(pivot-runner ${sources})
target_include_directories(pivot-runner PRIVATE ..)
# A plugin finds the board's accessors in the runner, whether or not the runner calls them.
set_target_properties(pivot-runner PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(pivot-runner PRIVATE
    -Wl,--whole-archive pivot_solvers pivot_board -Wl,--no-whole-archive ${CMAKE_DL_LIBS})
target_include_directories(pivot-runner PRIVATE "${PROJECT_SOURCE_DIR}/solvers/include")

# What `pivot` writes out when it builds or runs a source file.
file(GLOB adapters CONFIGURE_DEPENDS adapters/*.*)
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/solvers/include/pivot/*.h")
pivot_embed(pivot_contestants adapter_files ${adapters})
pivot_embed(pivot_contestants header_files ${headers})
add_dependencies(pivot_contestants pivot-runner)
