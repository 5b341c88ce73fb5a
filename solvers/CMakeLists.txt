add_subdirectory(board)

file(GLOB sources CONFIGURE_DEPENDS *.c queue/*.c)
file(GLOB vector_sources CONFIGURE_DEPENDS vector/*.c)
add_library(pivot_solvers STATIC ${sources} ${vector_sources})
target_include_directories(pivot_solvers PRIVATE .)
target_link_libraries(pivot_solvers PUBLIC pivot_board)
# A solver's speed should not depend on where the linker happens to put it. What is left of
# that luck, the gate averages out by moving the sections about.
target_compile_options(pivot_solvers PRIVATE -falign-functions=64 -ffunction-sections)

# Builds every solver in vector/ once more, for one vector path. No other code gets these flags,
# and they may ask for no more than pivot_isa_supported checks. See simd/dispatch.h.
function(pivot_vector_path path bits)
    foreach(source IN LISTS vector_sources)
        get_filename_component(name "${source}" NAME_WE)
        set(build "${CMAKE_CURRENT_BINARY_DIR}/vector/${name}_${path}.c")
        file(CONFIGURE OUTPUT "${build}" CONTENT "#include \"vector/${name}.c\"\n")
        set_source_files_properties("${build}" PROPERTIES
            COMPILE_DEFINITIONS "VECTOR_PATH=${path};VECTOR_BITS=${bits}"
            COMPILE_OPTIONS "${ARGN}")
        target_sources(pivot_solvers PRIVATE "${build}")
    endforeach()
endfunction()

include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" PIVOT_X86_PATHS)
if(PIVOT_X86_PATHS)
    target_compile_definitions(pivot_solvers PRIVATE PIVOT_X86_PATHS)
    set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
    # LZCNT is much quicker than BSR on AMD processors, but older compilers cannot ask for it.
    include(CheckCSourceCompiles)
    check_c_source_compiles("int main(void) { return __builtin_cpu_supports(\"lzcnt\"); }"
                            PIVOT_X86_LZCNT)
    if(PIVOT_X86_LZCNT)
        target_compile_definitions(pivot_solvers PRIVATE PIVOT_X86_LZCNT)
        list(APPEND avx2 -mlzcnt)
    endif()
    pivot_vector_path(avx2 256 ${avx2})
    pivot_vector_path(avx512 512 ${avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
endif()
check_symbol_exists(__aarch64__ "" PIVOT_ARM_PATHS)
if(PIVOT_ARM_PATHS)
    target_compile_definitions(pivot_solvers PRIVATE PIVOT_ARM_PATHS)
    # NEON is in the baseline. The macro only keeps its intrinsics out of the portable build.
    pivot_vector_path(neon 128 -DVECTOR_NEON)
endif()

# The 512-bit kernels in instructions that any processor has, so that they are tested everywhere.
# Linked into a test, these take the place of the library's vector solvers.
add_library(pivot_solvers_lowered OBJECT EXCLUDE_FROM_ALL ${vector_sources})
target_include_directories(pivot_solvers_lowered PRIVATE .)
target_link_libraries(pivot_solvers_lowered PRIVATE pivot_board)
target_compile_definitions(pivot_solvers_lowered PRIVATE VECTOR_BITS=512)
target_compile_options(pivot_solvers_lowered PRIVATE -Wno-psabi -O1) # never timed, and slow to build
