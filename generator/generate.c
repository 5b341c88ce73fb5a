/* Checks a request, hands it to its family, and writes the error messages that families share.
 *
 * No solvable board has more than cells - rows - columns walls. The advice in a refusal has been
 * tried for that size, seed and index. */
#include "family.h"

bool pivot_workload_check(pivot_workload workload, int rows, int cols, pivot_error *error)
{
    const pivot_family *family = workload.family;
    if (!family)
        return pivot_fail(error, "the workload has no family");
    if (workload.density != 0 && !family->takes_density)
        return pivot_fail(error, "the family %s takes no density", family->name);
    if (workload.density > PIVOT_DENSITY_ONE)
        return pivot_fail(error, "the density is above 1");
    if (rows < family->min_side || cols < family->min_side || rows > PIVOT_MAX_SIDE ||
        cols > PIVOT_MAX_SIDE)
        return pivot_fail(error, "there is no %dx%d %s board: each side must be from %d to %d",
                          rows, cols, family->name, family->min_side, PIVOT_MAX_SIDE);
    return true;
}

pivot_board *pivot_generate(pivot_workload workload, int rows, int cols, uint64_t seed,
                            uint64_t index, pivot_error *error)
{
    if (!pivot_workload_check(workload, rows, cols, error))
        return NULL;
    const board_request request = {
        .workload = workload, .rows = rows, .cols = cols, .seed = seed, .index = index};
    pivot_board *board = pivot_board_new(rows, cols, error);
    if (board && !workload.family->build(&request, board, error)) {
        pivot_board_free(board);
        return NULL;
    }
    return board;
}

bool pivot_request_out_of_memory(const board_request *request, pivot_error *error)
{
    return pivot_fail(error, "out of memory while making a %dx%d %s board", request->rows,
                      request->cols, request->workload.family->name);
}

int pivot_max_walls(int rows, int cols)
{
    /* The route with the fewest free cells is the top row, the last column and one cell to turn
     * through. */
    return rows * cols - rows - cols;
}

bool pivot_request_too_dense(const board_request *request, const char *cause, const char *advice,
                             pivot_error *error)
{
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    pivot_workload_name(request->workload, name);
    const int walls = pivot_density_walls(request->workload.density, request->rows, request->cols);
    const int most = pivot_max_walls(request->rows, request->cols);
    pivot_fail(error, "%s at %dx%d needs %d wall%s", name, request->rows, request->cols, walls,
               walls == 1 ? "" : "s");
    if (!error)
        return false;
    if (walls > most)
        return pivot_fail(error, "%s, but a solvable board has at most %d; %s", error->message,
                          most, advice);
    return pivot_fail(error, "%s, but %s; %s", error->message, cause, advice);
}
