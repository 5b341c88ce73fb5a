/* The solver tests again, on the 512-bit kernels lowered to instructions that any processor has.
 *
 * This program is linked with pivot_solvers_lowered, whose vector solvers replace the library's.
 * So the AVX-512 path's logic is tested even where its instructions cannot run. */
#define IS_TESTED(solver, isa) \
    (!((solver)->flags & PIVOT_SOLVER_SCALAR) && (isa) == PIVOT_ISA_SCALAR)

#include "solver_test.c" // NOLINT(bugprone-suspicious-include)
