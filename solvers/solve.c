/* The checked ways to call a solver. */
#include "board/layout.h"

#include <pivot/solver.h>

#include <stdlib.h>

static pivot_options settled(const pivot_options *options, bool want_path)
{
    pivot_options result = options ? *options : (pivot_options){0};
    result.want_path = want_path;
    return result;
}

static bool version_is_known(const pivot_solver *solver)
{
    return solver->interface_version >= 1 && solver->interface_version <= PIVOT_INTERFACE_VERSION;
}

int pivot_solve_in(const pivot_solver *solver, const pivot_board *board,
                   const pivot_options *options, void *workspace, pivot_path *path)
{
    const pivot_options used = settled(options, path != NULL);
    if (path)
        path->length = 0;
    if (!version_is_known(solver))
        return PIVOT_ERROR_VERSION;
    if (!pivot_isa_supported(used.isa))
        return PIVOT_ERROR_ISA;
    if (!board_is_free(board, 0, 0) || !board_is_free(board, 0, 1))
        return PIVOT_ERROR_START;
    return solver->solve(board, &used, workspace, path);
}

void *pivot_workspace_new(const pivot_solver *solver, int rows, int cols,
                          const pivot_options *options)
{
    const pivot_options used = settled(options, options && options->want_path);
    const size_t size = solver->workspace_size(rows, cols, &used);
    void *workspace;
    return posix_memalign(&workspace, PIVOT_WORKSPACE_ALIGNMENT, size ? size : 1) ? NULL
                                                                                  : workspace;
}

int pivot_solve(const pivot_solver *solver, const pivot_board *board, const pivot_options *options,
                pivot_path *path)
{
    if (!solver)
        solver = pivot_solver_default();
    if (!version_is_known(solver))
        return PIVOT_ERROR_VERSION;
    const pivot_options used = settled(options, path != NULL);
    void *workspace = pivot_workspace_new(solver, board->rows, board->cols, &used);
    if (!workspace)
        return PIVOT_ERROR_MEMORY;
    const int result = pivot_solve_in(solver, board, &used, workspace, path);
    free(workspace);
    return result;
}

const char *pivot_result_message(int result)
{
    switch (result) {
    case PIVOT_ERROR_START:
        return "a start cell is a wall";
    case PIVOT_ERROR_PATH:
        return "the path buffer is too small";
    case PIVOT_ERROR_ISA:
        return "this processor does not have the vector path";
    case PIVOT_ERROR_MEMORY:
        return "out of memory for the solver's workspace";
    case PIVOT_ERROR_VERSION:
        return "the solver was written for an unknown interface version";
    default:
        return result >= PIVOT_NO_ROUTE ? "no error" : "the solver reported an unknown error";
    }
}
