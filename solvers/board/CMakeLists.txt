file(GLOB sources CONFIGURE_DEPENDS *.c text/*.c)
add_library(pivot_board STATIC ${sources})
target_include_directories(pivot_board PUBLIC ../include PRIVATE ..)
