/* sweep: the layers of `zero-one` as bit operations on rows.
 *
 * Idea       Charge a move 0, 1 or 2 as it gains, keeps or loses row + column: the answer is
 *            rows + cols - 3 plus the least total charge. Free moves lead only right or down, so
 *            one pass from the top closes a whole layer of equal cost, and within a row one
 *            addition carries the reached bits along a run of free ones (sweep/rows.h).
 * Invariant  After pass k, the reached poses are those of cost k or less.
 * Cost       A pass for each unit of detour. They are run several at a time, a layer in each vector
 *            lane, and from both ends (sweep/attempt.h). If that does not pay, the search starts
 *            again and visits only the rows next to a recent change (sweep/search.h): at worst a
 *            few rows for each pose.
 * Loses      Where the route often heads left or up, as in mazes and corridors. Each such move
 *            takes two passes, which work on whole rows to gain a pose or two.
 */
#include "sweep/attempt.h"
#include "sweep/probe.h"
#include "sweep/search.h"
#include "vector/attempts.h"

/* What follows the attempt here is slower than what `auto` has, so it is worth trying for longer.
 */
enum { PATIENCE = 24 };

/* The probe needs less than either. */
static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    const size_t attempt = passes_workspace_size(rows, cols, options->want_path);
    const size_t search = sweep_rows_size(rows, cols, options->want_path);
    return attempt > search ? attempt : search;
}

/* Out of line, so that the plainest probe does not pay for this function's frame. */
static __attribute__((noinline)) int any_probe(const pivot_board *board, void *workspace,
                                               pivot_path *path)
{
    return path ? sweep_probe(board, workspace, path, board->words)
                : sweep_probe(board, NULL, NULL, board->words);
}

int probe_attempt(const pivot_board *board, void *workspace, pivot_path *path)
{
    if (!board_is_free(board, board->rows - 1, board->cols - 1))
        return PIVOT_NO_ROUTE;
    return !path && board->words == 1 ? sweep_probe(board, NULL, NULL, 1)
                                      : any_probe(board, workspace, path);
}

/* With a constant width, what a step hands to the next stays in registers. */
INLINE int passes_by_width(const pivot_board *board, void *workspace, pivot_path *path,
                           int patience)
{
    if (board->words == 1)
        return sweep_passes(board, workspace, path, 1, patience);
    if (board->words == 2)
        return sweep_passes(board, workspace, path, 2, patience);
    return sweep_passes(board, workspace, path, board->words, patience);
}

int sweep_attempt(const pivot_board *board, void *workspace, pivot_path *path, int patience)
{
    return path ? passes_by_width(board, workspace, path, patience)
                : passes_by_width(board, workspace, NULL, patience);
}

/* Out of line, so that a probe that succeeds does not pay for this function's frame. */
static __attribute__((noinline)) int search(const pivot_board *board, void *workspace,
                                            pivot_path *path)
{
    return path ? sweep_route(board, workspace, path) : sweep_distance(board, workspace);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    int moves = probe_attempt(board, workspace, path);
    if (moves == GAVE_UP)
        moves = sweep_attempt(board, workspace, path, PATIENCE);
    return moves == GAVE_UP ? search(board, workspace, path) : moves;
}

VECTOR_SOLVER(sweep, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "sweep",
              .summary = "the layers of zero-one as bit operations on rows",
              .workspace_size = workspace_size);
