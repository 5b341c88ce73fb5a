# libpivot as its users see it: one archive, and the targets pivot::*.
# Inside this project it stays three libraries, which hold the direction of the dependencies.

set(parts pivot_board pivot_solvers)
add_library(pivot::solvers ALIAS pivot_solvers)

if(TARGET pivot_generator)
    list(APPEND parts pivot_generator)
    add_library(pivot::generator ALIAS pivot_generator)

    list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_library(pivot_library STATIC ${objects})
    add_library(pivot::pivot ALIAS pivot_library)
    set_target_properties(pivot_library PROPERTIES
                          OUTPUT_NAME pivot EXPORT_NAME pivot LINKER_LANGUAGE C)
    add_dependencies(pivot_library ${parts})
    target_include_directories(pivot_library INTERFACE
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solvers/include>"
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generator/include>")

    # A parent project compiles only what it links.
    if(NOT PIVOT_INSTALL)
        set_target_properties(pivot_generator pivot_library PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endif()

# Fit to go inside a shared library, but with calls inlined as they would be in a program.
foreach(part IN LISTS parts)
    set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${part} PRIVATE -fno-semantic-interposition)
    if(PIVOT_TOOLS) # line tables for `pivot profile`, in the version that every valgrind reads
        target_compile_options(${part} PRIVATE -gdwarf-4 $<$<CONFIG:Release>:-g1>)
    endif()
endforeach()
