# The runner borrows headers from base/, and session/ borrows the protocol. Neither links the
# other's code.
target_include_directories(pivot_runner PRIVATE "${PROJECT_BINARY_DIR}/bench/headers/base/public")
target_include_directories(pivot_runner SYSTEM PRIVATE "${RANDOM123_INCLUDE_DIR}")
target_include_directories(pivot_session PUBLIC "${PROJECT_BINARY_DIR}/bench/headers/runner/public")

# All of the runner as one object file, which the gate links again and again with other layouts.
# It holds the whole library, so a plugin finds any of it there.
# It must be machine code, so its parts are left out of link-time optimisation.
foreach(part IN ITEMS pivot_runner pivot_solvers pivot_board)
    set_target_properties(${part} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    target_compile_options(${part} PRIVATE -fno-lto)
endforeach()
set(object "${PROJECT_BINARY_DIR}/pivot-runner.o")
add_custom_command(OUTPUT "${object}" DEPENDS pivot_runner pivot_solvers pivot_board VERBATIM
    COMMAND "${CMAKE_LINKER}" -r --unique -o "${object}" --whole-archive
            $<TARGET_FILE:pivot_runner> $<TARGET_FILE:pivot_solvers> $<TARGET_FILE:pivot_board>)
add_executable(pivot-runner "${object}")
set_target_properties(pivot-runner PROPERTIES ENABLE_EXPORTS ON LINKER_LANGUAGE C)
target_link_libraries(pivot-runner PRIVATE ${CMAKE_DL_LIBS} m)

# What `pivot` writes out when it builds or runs a source file.
file(GLOB adapters CONFIGURE_DEPENDS adapters/*.*)
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/solvers/include/pivot/*.h")
pivot_embed(pivot_toolchains adapter_files ${adapters})
pivot_embed(pivot_toolchains header_files ${headers})
add_dependencies(pivot_toolchains pivot-runner)
