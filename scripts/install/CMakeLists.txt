# What `cmake --install` lays out. Nothing in it names the prefix, so it can be moved afterwards.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(here "${CMAKE_CURRENT_BINARY_DIR}")

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/pivot")
install(TARGETS pivot_library EXPORT pivot-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/solvers/include/" "${PROJECT_SOURCE_DIR}/generator/include/"
        TYPE INCLUDE FILES_MATCHING PATTERN "*.h")
install(EXPORT pivot-targets NAMESPACE pivot:: DESTINATION "${package_folder}")
# A release only ever adds to the interface, so any later one will do.
write_basic_package_version_file(pivot-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES pivot-config.cmake "${here}/pivot-config-version.cmake" DESTINATION "${package_folder}")

file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(pivot.pc.in pivot.pc @ONLY)
install(FILES "${here}/pivot.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(NOT PIVOT_TOOLS)
    return()
endif()

# The programs find one another by these relative places (path_of_program, in bench/base), and
# look in `bundled` for the shared libraries that the tarball brings.
set(helpers libexec/pivot)
set(bundled ${helpers}/lib)
set_property(TARGET pivot APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../${bundled}")
set_property(TARGET pivot-gbench APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../../${bundled}")
# Jansson, cmark and Google Benchmark may be outside the system's folders.
set_target_properties(pivot pivot-gbench PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS pivot DESTINATION bin)
install(TARGETS pivot-gbench DESTINATION ${helpers})
# Not as a target, which `--strip` would rob of the symbols by which callgrind finds the solve.
install(PROGRAMS $<TARGET_FILE:pivot-runner> DESTINATION ${helpers})
install(FILES "${PROJECT_BINARY_DIR}/pivot-runner.o" $<TARGET_FILE:pivot-kept> DESTINATION ${helpers})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/solvers/examples" DESTINATION "${CMAKE_INSTALL_DATADIR}/pivot")

install(FILES completion.bash RENAME pivot
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

if(CMAKE_CROSSCOMPILING)
    message(STATUS "The man page is left out: it is made by running pivot")
else()
    install(FILES "${PROJECT_BINARY_DIR}/pivot.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(Package.cmake)
endif()
