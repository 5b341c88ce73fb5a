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

# Sets NAME_LIBRARY and NAME_INCLUDE_DIR, in capitals. The macro in that header gives the version.
function(pivot_require_library name least version_header version_macro)
    string(TOUPPER "${name}" upper)
    string(TOLOWER "${name}" lower)
    find_library(${upper}_LIBRARY ${lower})
    find_path(${upper}_INCLUDE_DIR ${lower}.h)
    if(NOT ${upper}_LIBRARY OR NOT ${upper}_INCLUDE_DIR)
        message(FATAL_ERROR "${name} is missing: ${how}")
    endif()
    file(STRINGS "${${upper}_INCLUDE_DIR}/${version_header}" line
         REGEX "define ${version_macro} +\"")
    string(REGEX MATCH "[0-9.]+" version "${line}")
    pivot_require_version(${name} "${version}" ${least})
endfunction()

pivot_require_library(Jansson 2.13 jansson.h JANSSON_VERSION)
pivot_require_library(cmark 0.30 cmark_version.h CMARK_VERSION_STRING)

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    message(FATAL_ERROR "Google Benchmark is missing: ${how}")
endif()
if(benchmark_VERSION VERSION_GREATER 0) # a copy built outside git may call itself 0.0.0
    pivot_require_version("Google Benchmark" "${benchmark_VERSION}" 1.6.1)
endif()
