/* auto: a bounded sweep, then windows, then a queue, each for as long as it pays. The default.
 *
 * Idea       `sweep` wins by far where a route needs few detours, `window` where the frontier has
 *            some width, and `bfs` in winding one-wide corridors. Nothing cheap tells those boards
 *            apart, so try. The sweep goes on while it reaches enough poses to pay for its passes
 *            (sweep/attempt.h). If it gives up, the windows start afresh, and are audited now and
 *            then in the same way. If they have reached too few poses, a queue takes over from the
 *            start's frontier, so that their work is not lost. For a path `bfs` follows the sweep,
 *            since tracing a long route back through windows costs more than its whole search.
 * Invariant  Each method is exact. At the hand-over the queue holds every pose at the frontier's
 *            distance, and each nearer pose that touches one is marked, so it cannot turn back.
 * Cost       At most a fixed number of passes over the board, and one search that is linear in the
 *            poses.
 * Loses      To the method that suits the board, by the cost of choosing; and to `bfs` where the
 *            whole search is so short that the first two attempts are most of it.
 */
#include "simd/dispatch.h"
#include "sweep/attempt.h"
#include "window/search.h"

#include "queue/plain.h" /* last, since its types have names that the others use for variables */

enum {
    POSES_A_WINDOW = 11, /* a queue takes as long over these, in a corridor, as one window does */
    POSES_A_BLOCK = 6,   /* and a free 2x2 block, with its turns, costs it this many more */
    FIRST_AUDIT = 12,    /* windows; and more on a large board, whose sheets take longer to count */
    SMALL_CELLS = 48 * 48,
    MEDIUM_CELLS = 128 * 128,
};

extern const pivot_solver pivot_solver_bfs;
SOLVE_FUNCTION(VECTOR_SOLVE(window, VECTOR_PATH));

/* The queue lies after the windows' memory, which the hand-over reads. */
static size_t queue_offset(int rows, int cols)
{
    return (windows_workspace_size(rows, cols, false) | (PIVOT_WORKSPACE_ALIGNMENT - 1)) + 1;
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    const size_t attempt = sweep_workspace_size(rows, cols, options->want_path);
    const size_t rest = queue_offset(rows, cols) + plain_workspace_size(rows, cols);
    return attempt > rest ? attempt : rest;
}

/* What the poses of a sheet would have cost a queue. Two flat poses, one over the other, are a
 * block. */
INLINE size_t worth_of(const uint16_t *seen, sheet_shape shape)
{
    size_t poses = 0, blocks = 0;
    for (const uint16_t *flat = seen; flat < seen + sheet_length(shape); flat += 2 * shape.height) {
        for (ptrdiff_t y = MARGIN; y < shape.height; y += sizeof(uint64_t) / sizeof *flat) {
            uint64_t here, above, upright;
            memcpy(&here, flat + y, sizeof here);
            memcpy(&above, flat + y - 1, sizeof above);
            memcpy(&upright, flat + y + shape.height, sizeof upright);
            poses += __builtin_popcountll(here) + __builtin_popcountll(upright);
            blocks += __builtin_popcountll(here & above);
        }
    }
    return poses + POSES_A_BLOCK * blocks;
}

/* Marks whatever the start's side has seen within a move of this anchor. */
static void fence_in(search *s, grid g, arena a, const side *start, int row, int col)
{
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            for (int vertical = 0; vertical < 2; vertical++)
                if (sheet_has(start->seen, a.shape, r, c, vertical))
                    s->marks[grid_pose(g, r, c, vertical)] = MARK_SEEN;
}

static __attribute__((noinline)) int hand_over(const pivot_board *board, arena a, const side *start,
                                               pose_id *queue)
{
    search s;
    const grid g = plain_begin(&s, board, queue);
    for (size_t i = 0; i < start->now.count; i++) {
        const size_t tile = start->now.list[i];
        for (int row = 0; row < TILE_SIDE; row++) {
            for (unsigned bits = tile_rows(&start->now, a.shape, tile)[row]; bits;
                 bits &= bits - 1) {
                const pivot_pose pose =
                    tile_pose(tile, start->rounds % 2, row * PATCH_SIDE + __builtin_ctz(bits));
                *s.tail++ = grid_pose(g, pose.row, pose.col, pose.vertical);
                fence_in(&s, g, a, start, pose.row, pose.col);
            }
        }
    }
    return plain_finish(&s, g, board, queue, (int)start->rounds * DEPTH, NULL);
}

static __attribute__((noinline)) int search_while_it_pays(const pivot_board *board, void *workspace)
{
    side sides[2];
    const arena a = windows_begin(board, workspace, false, sides);
    const size_t words = sheet_length(a.shape) * sizeof(uint16_t) / sizeof(uint64_t);
    for (size_t audit = FIRST_AUDIT + words / 4;;) {
        const int moves = windows_search(a, sides, audit);
        if (moves != WINDOWS_PAUSED)
            return moves;
        size_t poses = worth_of(sides[0].seen, a.shape);
        const size_t due = POSES_A_WINDOW * (sides[0].windows + sides[1].windows);
        if (poses < due && sides[1].windows > 0)
            poses += worth_of(sides[1].seen, a.shape);
        if (poses < due)
            return hand_over(
                board, a, &sides[0],
                (pose_id *)((char *)workspace + queue_offset(board->rows, board->cols)));
        audit = poses / POSES_A_WINDOW > 2 * audit ? poses / POSES_A_WINDOW : 2 * audit;
    }
}

/* The free cells, counted no further than `enough`. */
INLINE int free_cells(const pivot_board *board, int enough)
{
    int count = 0;
    for (int i = 0; count < enough && i < board->rows * board->words; i++)
        count += __builtin_popcountll(board_row(board, 0)[i]);
    return count;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    /* A board of one patch takes `window` no longer than it would take to make the attempt. */
    if (!path && board->rows <= PATCH_SIDE && board->cols <= PATCH_SIDE)
        return VECTOR_SOLVE(window, VECTOR_PATH)(board, options, workspace, NULL);

    /* On a smaller board the attempts are a large part of the time, so a dense one skips those
     * that seldom pay there: first the sweep, and with fewer poses still, the windows too. */
    const int cells = board->rows * board->cols, sparse = cells * 5 / 8;
    const int room = cells <= MEDIUM_CELLS ? free_cells(board, sparse) : sparse;
    if (room < (cells <= SMALL_CELLS ? cells * 3 / 5 - 1 : cells / 3))
        return pivot_solver_bfs.solve(board, options, workspace, path);
    const bool sweeping = room >= sparse || cells <= SMALL_CELLS;
    const int moves = sweeping ? sweep_attempt(board, workspace, path) : SWEEP_GAVE_UP;
    if (moves != SWEEP_GAVE_UP)
        return moves;
    return path ? pivot_solver_bfs.solve(board, options, workspace, path)
                : search_while_it_pays(board, workspace);
}

VECTOR_SOLVER(
    auto, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "auto",
    .summary = "a short sweep, then windows, then a queue",
    .workspace_size = workspace_size);
