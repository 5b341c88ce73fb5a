find_path(RANDOM123_INCLUDE_DIR Random123/philox.h)
if(NOT RANDOM123_INCLUDE_DIR)
    if(PIVOT_TOOLS OR PIVOT_INSTALL)
        message(FATAL_ERROR "Random123 is missing: `scripts/packages build` installs what the build needs")
    endif()
    message(STATUS "Random123 (librandom123-dev) is missing: there is pivot::solvers, "
                   "but no pivot::generator or pivot::pivot")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c families/*.c)
add_library(pivot_generator STATIC ${sources})
target_include_directories(pivot_generator PUBLIC include PRIVATE . ../solvers)
target_include_directories(pivot_generator SYSTEM PRIVATE "${RANDOM123_INCLUDE_DIR}")
# The generator uses the board and no solver: generator_bytes_test is linked so that it proves this.
# Programs that link the generator get the solvers with it.
target_link_libraries(pivot_generator PUBLIC pivot_board INTERFACE pivot_solvers)
