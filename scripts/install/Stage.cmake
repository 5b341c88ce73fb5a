# Run by CPack on the installed files, before it packs them: what sets the two packages apart.
cmake_policy(VERSION 3.22)
set(root "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")

# A library travels with its own licence, and with the common text to which Debian's copy refers.
function(bundle_licence library)
    get_filename_component(name "${library}" NAME)
    execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    set(copyright "/usr/share/doc/${package}/copyright")
    if(NOT EXISTS "${copyright}")
        message(WARNING "Found no licence for ${name}: add it before you pass the tarball on")
        return()
    endif()
    set(folder "${root}/${CPACK_PIVOT_DOCDIR}/bundled/${package}")
    file(READ "${copyright}" text)
    string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" common "${text}")
    file(COPY "${copyright}" ${common} DESTINATION "${folder}" FOLLOW_SYMLINK_CHAIN)
endfunction()

# The sonames of these differ between distributions. The C and C++ libraries are the system's.
function(bundle_libraries)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${ARGN} RESOLVED_DEPENDENCIES_VAR libraries
         PRE_INCLUDE_REGEXES "^lib(jansson|cmark|benchmark)\\." PRE_EXCLUDE_REGEXES ".")
    foreach(library IN LISTS libraries)
        file(COPY "${library}" DESTINATION "${root}/${CPACK_PIVOT_BUNDLED}" FOLLOW_SYMLINK_CHAIN)
        file(REAL_PATH "${library}" real)
        bundle_licence("${real}")
    endforeach()
endfunction()

# Sets the variable `library` to the newest version of its symbols that any of the files asks for.
function(newest_version library)
    execute_process(COMMAND objdump -p ${ARGN} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "${library}_[0-9.]+" versions "${headers}")
    list(SORT versions COMPARE NATURAL)
    list(POP_BACK versions newest)
    string(REPLACE "${library}_" "" newest "${newest}")
    set(${library} "${newest}" PARENT_SCOPE)
endfunction()

if(CPACK_GENERATOR STREQUAL "DEB")
    file(GLOB_RECURSE pages "${root}/*/pivot.1")
    foreach(page IN LISTS pages)
        execute_process(COMMAND gzip -9n "${page}" COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
else()
    set(programs bin/pivot libexec/pivot/pivot-gbench libexec/pivot/pivot-runner)
    list(TRANSFORM programs PREPEND "${root}/")
    bundle_libraries(${programs})
    file(GLOB libraries "${root}/${CPACK_PIVOT_BUNDLED}/*")
    newest_version(GLIBC ${programs} ${libraries})
    newest_version(GLIBCXX ${programs} ${libraries})
    configure_file("${CMAKE_CURRENT_LIST_DIR}/README.txt.in" "${root}/README.txt"
                   @ONLY NO_SOURCE_PERMISSIONS)
endif()

# Whatever the umask of the build, everybody may read the result.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
