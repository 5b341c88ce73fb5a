# Contributors' benchmarks of the library itself. They are not installed.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
foreach(name IN ITEMS floor generator)
    add_executable(pivot-gbench-${name} ${name}.cpp)
    target_link_libraries(pivot-gbench-${name} PRIVATE pivot_generator pivot_solvers benchmark::benchmark)
endforeach()
