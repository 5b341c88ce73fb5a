# What the pivot command needs, with one message for whatever is missing or too old.
# docs/install.md lists the versions. The library alone needs none of this.
include(CheckCSourceCompiles)
set(how "`scripts/packages build` installs what the build needs")

function(pivot_require_version name found least)
    if(found VERSION_LESS least)
        message(FATAL_ERROR "${name} ${found} is too old: pivot needs ${least} or later")
    endif()
endfunction()

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(FATAL_ERROR "pivot runs only on Linux: use WSL, or the container in .devcontainer")
endif()

foreach(language IN ITEMS C CXX)
    if(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
        pivot_require_version(gcc "${CMAKE_${language}_COMPILER_VERSION}" 11)
    elseif(CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
        pivot_require_version(clang "${CMAKE_${language}_COMPILER_VERSION}" 14)
    endif()
endforeach()

check_c_source_compiles("
    #include <features.h>
    #if !__GLIBC_PREREQ(2, 34)
    #error
    #endif
    int main(void) { return 0; }" PIVOT_HAS_GLIBC)
if(NOT PIVOT_HAS_GLIBC)
    unset(PIVOT_HAS_GLIBC CACHE)
    message(FATAL_ERROR "The C library is too old, or is not glibc: pivot needs glibc 2.34 or later")
endif()

find_library(JANSSON_LIBRARY jansson)
find_path(JANSSON_INCLUDE_DIR jansson.h)
if(NOT JANSSON_LIBRARY OR NOT JANSSON_INCLUDE_DIR)
    message(FATAL_ERROR "Jansson is missing: ${how}")
endif()
file(STRINGS "${JANSSON_INCLUDE_DIR}/jansson.h" line REGEX "define JANSSON_VERSION +\"")
string(REGEX MATCH "[0-9.]+" version "${line}")
pivot_require_version(Jansson "${version}" 2.13)

find_library(CMARK_LIBRARY cmark)
find_path(CMARK_INCLUDE_DIR cmark.h)
if(NOT CMARK_LIBRARY OR NOT CMARK_INCLUDE_DIR)
    message(FATAL_ERROR "cmark is missing: ${how}")
endif()
file(STRINGS "${CMARK_INCLUDE_DIR}/cmark_version.h" line REGEX "define CMARK_VERSION_STRING")
string(REGEX MATCH "[0-9.]+" version "${line}")
pivot_require_version(cmark "${version}" 0.30)

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    message(FATAL_ERROR "Google Benchmark is missing: ${how}")
endif()
if(benchmark_VERSION VERSION_GREATER 0) # a copy built outside git may call itself 0.0.0
    pivot_require_version("Google Benchmark" "${benchmark_VERSION}" 1.6.1)
endif()
