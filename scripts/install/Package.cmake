# The .deb and the tarball: `cmake --build build --target package`.

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS_PROGRAM dpkg-shlibdeps)
if(DPKG_SHLIBDEPS_PROGRAM)
    list(APPEND CPACK_GENERATOR DEB)
else()
    message(STATUS "The .deb is left out of the packages: it needs dpkg-dev")
endif()
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_PACKAGE_CONTACT "${PROJECT_NAME}" CACHE STRING "The Maintainer field of the .deb")
set(CPACK_PACKAGE_FILE_NAME "${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION
"A 2x1 robot slides and turns across a walled grid in the fewest moves.
The pivot command solves and generates boards, checks solutions in C, C++,
Python, Java, Kotlin and JavaScript, and times them. The solvers and the
generator also come as a static C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/Stage.cmake")
set(CPACK_PIVOT_BUNDLED "${bundled}")
set(CPACK_PIVOT_DOCDIR "${CMAKE_INSTALL_DOCDIR}")

# Depends has what a plain `pivot bench` needs; Recommends and Suggests, what one option or one
# language does. Without those, pivot names the package to install.
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot-x11 | gnuplot-qt")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hyperfine, python3, gcc, g++, libc6-dev, valgrind")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, kotlin, nodejs, git, cmake, bash-completion")

include(CPack)
