add_executable(pivot-gbench gbench/main.cpp gbench/driver.c)
target_include_directories(pivot-gbench PRIVATE .)
target_link_libraries(pivot-gbench PRIVATE pivot_cli benchmark::benchmark)

add_executable(pivot-gbench-generator gbench/generator.cpp)
target_link_libraries(pivot-gbench-generator PRIVATE pivot_generator benchmark::benchmark)

add_executable(pivot-gbench-floor gbench/floor.cpp)
target_link_libraries(pivot-gbench-floor PRIVATE pivot_generator benchmark::benchmark)
