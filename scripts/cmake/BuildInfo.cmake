# Run at every build, with cmake -P: completes the TEMPLATE of bench/base/build_info.h's facts
# with the commit of SOURCE. OUTPUT is touched only when that changes.
set(commit unknown)
if(EXISTS "${SOURCE}/.git")
    execute_process(COMMAND git rev-parse --short=12 HEAD WORKING_DIRECTORY "${SOURCE}"
                    OUTPUT_VARIABLE head OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    execute_process(COMMAND git --no-optional-locks status --porcelain --
                            CMakeLists.txt solvers generator bench scripts
                    WORKING_DIRECTORY "${SOURCE}" OUTPUT_VARIABLE changes ERROR_QUIET)
    if(head AND changes)
        set(commit "${head}-dirty")
    elseif(head)
        set(commit "${head}")
    endif()
endif()
configure_file("${TEMPLATE}" "${OUTPUT}" @ONLY)
