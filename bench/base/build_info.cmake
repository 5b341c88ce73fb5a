string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}}" flags)
if(PIVOT_SANITIZE)
    string(APPEND flags " -fsanitize=address,undefined -O1")
endif()
if(flags MATCHES "-flto") # these are the solvers' flags: see runner/CMakeLists.txt
    string(APPEND flags " -fno-lto")
endif()
string(REGEX REPLACE "([\\\"])" "\\\\\\1" flags "${flags}")

set(generated "${CMAKE_CURRENT_BINARY_DIR}/build_info.c")
file(WRITE "${generated}.in" "#include \"base/build_info.h\"
const build_description build_info = {
    .version = \"${PROJECT_VERSION}\",
    .commit = \"@commit@\",
    .compiler = \"${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}\",
    .compiler_path = \"${CMAKE_C_COMPILER}\",
    .flags = \"${flags}\",
};
")
add_custom_target(pivot_commit BYPRODUCTS "${generated}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DTEMPLATE=${generated}.in"
            "-DOUTPUT=${generated}" -P "${PROJECT_SOURCE_DIR}/scripts/cmake/BuildInfo.cmake")
target_sources(pivot_base PRIVATE "${generated}")
add_dependencies(pivot_base pivot_commit)
