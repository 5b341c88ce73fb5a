find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c families/*.c)
add_library(pivot_generator STATIC ${sources})
target_include_directories(pivot_generator PUBLIC include PRIVATE . ../solvers)
target_include_directories(pivot_generator SYSTEM PRIVATE "${RANDOM123_INCLUDE_DIR}")
target_link_libraries(pivot_generator PUBLIC pivot_solvers)
