string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}}" flags)
if(PIVOT_SANITIZE)
    string(APPEND flags " -fsanitize=address,undefined -O1")
endif()
string(REGEX REPLACE "([\\\"])" "\\\\\\1" flags "${flags}")

set(facts "${CMAKE_CURRENT_BINARY_DIR}/build_info.c")
file(WRITE "${facts}.in" "#include \"support/build_info.h\"
const build_facts build_info = {
    .version = \"${PROJECT_VERSION}\",
    .commit = \"@commit@\",
    .compiler = \"${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}\",
    .compiler_path = \"${CMAKE_C_COMPILER}\",
    .flags = \"${flags}\",
};
")
add_custom_target(pivot_commit BYPRODUCTS "${facts}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DTEMPLATE=${facts}.in"
            "-DOUTPUT=${facts}" -P "${PROJECT_SOURCE_DIR}/scripts/cmake/BuildInfo.cmake")
target_sources(pivot_support PRIVATE "${facts}")
add_dependencies(pivot_support pivot_commit)
