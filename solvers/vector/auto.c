/* auto: a probe, a look at a few rows, and then the solver that suits them. The default.
 *
 * Idea       `sweep` wins where a route needs few detours, `jump` in corridors, and `window` in
 *            between. The sweep's probe solves most sparse boards in less time than any choosing
 *            would take, so it goes first. Then a sample of the rows decides (auto/choice.h). A
 *            sample can mislead, so `sweep` and `jump` have a work limit, after which `window`
 *            takes over. Some thin boards are left to `bfs`. The distance on a board of one word is
 *            found at once, in less time than the probe needs.
 * Invariant  Each method is exact, so the choice affects only the time.
 * Cost       At most a fixed number of passes over the board, and one search that is linear in the
 *            poses.
 * Loses      To `bfs` where the start is in a passage one cell wide, but the sample finds open
 *            space elsewhere on the board.
 */
#include "auto/choice.h"
#include "small/one_word.h"
#include "vector/attempts.h"

enum {
    ONE_PATCH = 16, /* `window` solves a board of this side in less time than the rest start */
    FEW_COLUMNS = 3,
    REVISITS = 30, /* percent of the stops of `jump`; beyond that `window` is the faster */
    REVISITS_WITH_PATH = 60,   /* tracing a long route costs `window` much more than `jump` */
    REVISITS_IN_REGISTERS = 5, /* there `window` has nothing to set up */
};

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    static const pivot_solver *const parts[] = {&pivot_solver_sweep, &pivot_solver_window,
                                                &pivot_solver_jump, &pivot_solver_bfs, NULL};
    size_t most = 0;
    for (const pivot_solver *const *part = parts; *part; part++) {
        const size_t size = (*part)->workspace_size(rows, cols, options);
        most = size > most ? size : most;
    }
    return most;
}

/* Out of line, so that a probe that succeeds does not pay for this function's frame. */
static __attribute__((noinline)) SOLVE_FUNCTION(attempt_what_suits)
{
    if (cannot_leave_first_row(board))
        return PIVOT_NO_ROUTE;
    const bool in_registers = !path && fits_rows_of_32(board);
    switch (method_for(board, in_registers)) {
    case BY_BFS:
        return pivot_solver_bfs.solve(board, options, workspace, path);
    case BY_JUMP:
        return jump_attempt(board, workspace, path,
                            path           ? REVISITS_WITH_PATH
                            : in_registers ? REVISITS_IN_REGISTERS
                                           : REVISITS);
    case BY_SWEEP:
        return sweep_attempt(board, workspace, path, 1);
    default:
        return GAVE_UP;
    }
}

static __attribute__((noinline)) SOLVE_FUNCTION(probe_and_choose)
{
    /* With so few columns most walls stop the probe, and `bfs` is too quick to hide its cost. */
    if (board->cols <= FEW_COLUMNS && board->rows > ONE_PATCH && is_small_and_thin(board) &&
        (path || !fits_rows_of_32(board)))
        return pivot_solver_bfs.solve(board, options, workspace, path);
    path_clear(path);
    int moves = probe_attempt(board, workspace, path);
    if (moves == GAVE_UP && (board->rows > ONE_PATCH || board->cols > ONE_PATCH))
        moves = attempt_what_suits(board, options, workspace, path);
    return moves == GAVE_UP ? window_solve(board, options, workspace, path) : moves;
}

/* What probe_and_choose would do, without its frame. */
static __attribute__((noinline)) int one_patch_distance(const pivot_board *board)
{
    const int moves = probe_attempt(board, NULL, NULL);
    return moves == GAVE_UP ? rows_of_16_distance(board) : moves;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    if (path || !has_sides_up_to(board, ONE_PATCH))
        return probe_and_choose(board, options, workspace, path);
    return has_sides_up_to(board, WORD_SIDE) ? one_word_distance(board) : one_patch_distance(board);
}

VECTOR_SOLVER(auto, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "auto",
              .summary = "sweep, jump or window, whichever suits the board",
              .workspace_size = workspace_size);
