/* sweep: the layers of `zero-one` as bit operations on rows.
 *
 * Idea       Charge a move 0, 1 or 2 as it gains, keeps or loses row + column: the answer is
 *            rows + cols - 3 plus the least total charge. Free moves lead only right or down, so
 *            one pass from the top closes a whole layer of equal cost, and within a row one
 *            addition carries the reached bits along a run of free ones (sweep/rows.h).
 * Invariant  After pass k, the reached poses are those of cost k or less.
 * Cost       A pass for each unit of detour. It visits only the rows that the last two passes
 *            changed, those just above them, and those that it runs down into: a few visits for
 *            each pose at worst, and one for each row where no detour is needed.
 * Loses      Where the route often heads left or up, as in mazes and corridors. Each such move
 *            takes two passes, which work on whole rows to gain a pose or two.
 */
#include "simd/dispatch.h"
#include "sweep/trace.h"

/* A bit for each row, and a word of zeros after the last. */
typedef struct {
    uint64_t bits[PIVOT_MAX_SIDE / 64 + 1];
} row_set;

INLINE void row_set_add(row_set *set, unsigned row)
{
    set->bits[row / 64] |= UINT64_C(1) << row % 64;
}

/* Runs a layer over the open rows that can change, and notes in `grown` those that do. A move
 * that is charged for stays in its row or goes one up. False if no row was due. */
INLINE bool pass(sweep s, int depth, int layer, row_set *grown, const row_set *grown_last)
{
    sweep_above above;
    bool any = false;
    int row = 0;
    for (int i = 0; i * 64 < depth; i++) {
        /* `grown` still holds the layer before the last. */
        const uint64_t recent = grown->bits[i] | grown_last->bits[i];
        const uint64_t further = grown->bits[i + 1] | grown_last->bits[i + 1];
        uint64_t due = recent | recent >> 1 | further << 63, grew = 0;
        due |= i > 0 ? grown->bits[i - 1] >> 63 : 0;
        any |= due != 0;
        for (; due; due &= due - 1) {
            const int bit = __builtin_ctzll(due);
            if (row == 0 || row != i * 64 + bit)
                sweep_start_at(s, row = i * 64 + bit, &above);
            if (row == depth)
                break;
            const uint64_t mark = (uint64_t)sweep_advance(s, row++, layer, &above).grew << bit;
            grew |= mark;
            due |= mark << 1;
        }
        grown->bits[i] = grew;
    }
    return any;
}

INLINE int search(sweep s, pivot_path *path)
{
    row_set grown[2] = {0}; /* by the last even layer, and the last odd one */
    for (int layer = 0, depth = 0;; layer++) {
        row_set *now = &grown[layer % 2];
        if (layer > 0 && !pass(s, depth, layer, now, &grown[1 - layer % 2]))
            return PIVOT_NO_ROUTE;
        sweep_above above;
        sweep_start_at(s, depth, &above);
        const int opened = sweep_open(s, depth, layer, &above);
        if (sweep_at_goal(s, opened))
            return sweep_finish(s, layer, path);
        for (; depth < opened; depth++)
            row_set_add(now, depth);
    }
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    return sweep_workspace_size(rows, cols, options->want_path);
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    if (!board_is_free(board, board->rows - 1, board->cols - 1))
        return PIVOT_NO_ROUTE;
    if (path)
        return search(sweep_in(workspace, board, board->words, true), path);
    /* With a constant width, what a row hands to the next stays in registers. */
    if (board->words == 1)
        return search(sweep_in(workspace, board, 1, false), NULL);
    if (board->words == 2)
        return search(sweep_in(workspace, board, 2, false), NULL);
    return search(sweep_in(workspace, board, board->words, false), NULL);
}

VECTOR_SOLVER(sweep, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "sweep",
              .summary = "the layers of zero-one as bit operations on rows",
              .workspace_size = workspace_size);
