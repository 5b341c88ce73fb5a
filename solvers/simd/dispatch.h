/* Builds one solver source for every vector path, and chooses among the builds at run time.
 *
 * A file in vector/ is compiled once as it stands, which is the portable build, and once more for
 * each wider path that solvers/CMakeLists.txt names, with VECTOR_PATH and that path's flags. A
 * solver ends with VECTOR_SOLVER. Everything else in it must be static, or be named by
 * IN_THIS_BUILD. */
#ifndef PIVOT_SIMD_DISPATCH_H
#define PIVOT_SIMD_DISPATCH_H

#include <pivot/solver.h>

/* The builds beside the portable one: X(solver, path, its pivot_isa). */
#ifdef PIVOT_X86_PATHS
#define WIDER_PATHS(X, id) X(id, avx2, PIVOT_ISA_AVX2) X(id, avx512, PIVOT_ISA_AVX512)
#elif defined(PIVOT_ARM_PATHS)
#define WIDER_PATHS(X, id) X(id, neon, PIVOT_ISA_NEON)
#else
#define WIDER_PATHS(X, id)
#endif

#define SOLVE_FUNCTION(function)                                                          \
    int function(const pivot_board *board, const pivot_options *options, void *workspace, \
                 pivot_path *path)

/* The name of a function that one file in vector/ offers to another in the same build. */
#define IN_THIS_BUILD(name) VECTOR_SOLVE(name, VECTOR_PATH)

/* The solve function of one build. */
#define VECTOR_SOLVE(id, build) VECTOR_SOLVE_PASTED(id, build)
#define VECTOR_SOLVE_PASTED(id, build) pivot_solve_##id##_##build

#define DECLARE_BUILD(id, build, isa) SOLVE_FUNCTION(VECTOR_SOLVE(id, build));
#define CALL_BUILD(id, build, isa) \
    if (chosen == (isa))           \
        return VECTOR_SOLVE(id, build)(board, options, workspace, path);

#define EXPORT_BUILD(id, solve_function)                        \
    SOLVE_FUNCTION(VECTOR_SOLVE(id, VECTOR_PATH));              \
    SOLVE_FUNCTION(VECTOR_SOLVE(id, VECTOR_PATH))               \
    {                                                           \
        return solve_function(board, options, workspace, path); \
    }

/* VECTOR_SOLVER(id, solve, FIELDS...) exports this build's `solve`. In the portable build it also
 * defines pivot_solver_ID from the other fields, with a solve function that dispatches. */
#ifdef VECTOR_PATH
#define VECTOR_SOLVER(id, solve_function, ...) \
    EXPORT_BUILD(id, solve_function)           \
    __attribute__((unused)) static const pivot_solver unused_descriptor = {__VA_ARGS__}
#else
#define VECTOR_PATH portable
#define VECTOR_SOLVER(id, solve_function, ...)                                \
    EXPORT_BUILD(id, solve_function)                                          \
    WIDER_PATHS(DECLARE_BUILD, id)                                            \
    static SOLVE_FUNCTION(dispatch)                                           \
    {                                                                         \
        __attribute__((unused)) const pivot_isa chosen =                      \
            options->isa == PIVOT_ISA_BEST ? pivot_isa_best() : options->isa; \
        WIDER_PATHS(CALL_BUILD, id)                                           \
        return VECTOR_SOLVE(id, portable)(board, options, workspace, path);   \
    }                                                                         \
    const pivot_solver pivot_solver_##id = {.solve = dispatch, __VA_ARGS__}
#endif

#endif
