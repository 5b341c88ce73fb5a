# find_package(pivot) gives the same targets as FetchContent. Installed, all are the one archive.
include("${CMAKE_CURRENT_LIST_DIR}/pivot-targets.cmake")

foreach(_pivot_part IN ITEMS solvers generator)
    if(NOT TARGET pivot::${_pivot_part})
        add_library(pivot::${_pivot_part} INTERFACE IMPORTED)
        set_property(TARGET pivot::${_pivot_part} PROPERTY INTERFACE_LINK_LIBRARIES pivot::pivot)
    endif()
endforeach()

foreach(_pivot_part IN LISTS pivot_FIND_COMPONENTS)
    if(TARGET pivot::${_pivot_part})
        set(pivot_${_pivot_part}_FOUND TRUE)
    elseif(pivot_FIND_REQUIRED_${_pivot_part})
        set(pivot_FOUND FALSE)
        set(pivot_NOT_FOUND_MESSAGE "There is no component ${_pivot_part}: ask for solvers or generator")
    endif()
endforeach()
unset(_pivot_part)
