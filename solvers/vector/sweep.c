/* sweep: the layers of `zero-one` as bit operations on rows.
 *
 * Idea       Charge a move 0, 1 or 2 as it gains, keeps or loses row + column: the answer is
 *            rows + cols - 3 plus the least total charge. Free moves lead only right or down, so
 *            one pass from the top closes a whole layer of equal cost, and within a row one
 *            addition carries the reached bits along a run of free ones (sweep/rows.h).
 * Invariant  After pass k, the reached poses are those of cost k or less.
 * Cost       A pass for each unit of detour. The first few are run several at a time, a layer in
 *            each vector lane (sweep/attempt.h). If that does not pay, the search starts again and
 *            visits only the rows next to a recent change (sweep/search.h): at worst a few rows
 *            for each pose.
 * Loses      Where the route often heads left or up, as in mazes and corridors. Each such move
 *            takes two passes, which work on whole rows to gain a pose or two.
 */
#include "simd/dispatch.h"
#include "sweep/attempt.h"

/* What follows the attempt here is slower than what `auto` has, so it is worth trying for longer.
 */
enum { PATIENCE = 6 };

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    return sweep_workspace_size(rows, cols, options->want_path);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    if (path)
        return sweep_route(board, workspace, path);
    const int moves = sweep_attempt_distance(board, workspace, PATIENCE);
    return moves == SWEEP_GAVE_UP ? sweep_distance(board, workspace) : moves;
}

VECTOR_SOLVER(sweep, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "sweep",
              .summary = "the layers of zero-one as bit operations on rows",
              .workspace_size = workspace_size);
