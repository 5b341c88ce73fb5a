/* window: several breadth-first layers at a time on small patches, in registers, from both ends.
 *
 * Idea       A pose moves at most one row and one column a move. So all that the frontier in a
 *            tile of 8x8 can reach in DEPTH = 4 moves lies in a window of 16x16, which fits in
 *            registers (simd/patch.h). A round runs one side's windows, each without regard to the
 *            others or to what was seen before. Poses that a window reaches in its last layer, and
 *            that are new to the side, make the next frontier (window/frontier.h). The first round
 *            to touch the other side is replayed a layer at a time, for the exact sum.
 * Invariant  After r rounds a side has seen exactly the poses within r * DEPTH moves of its end.
 *            Its frontier has all that are just that far, and none that an earlier round saw.
 * Cost       Some 200 instructions for each window, with no branch on a wall. A pose joins a
 *            frontier only once, so there are fewer windows than poses.
 * Loses      On open boards, where it covers every pose and `sweep` does not. In a one-wide
 *            corridor a whole window gains four poses, which is worse than a queue; only straight
 *            stretches are skipped (window/corridor.h).
 */
#include "simd/dispatch.h"
#include "window/corridor.h"
#include "window/trace.h"

typedef struct {
    uint16_t *seen; /* a sheet */
    frontier now, next;
    size_t rounds, windows; /* run so far */
} side;

typedef struct {
    sheet_shape shape;
    const uint16_t *fits; /* a sheet */
    uint16_t *labels;     /* see window/trace.h; NULL without a path */
} arena;

/* The first layer in which any window of a side, from number `first` on, touches the other. */
static int first_touch(arena a, frontier f, size_t grid, size_t first, const uint16_t *other)
{
    int least = DEPTH;
    for (size_t i = first; i < f.count; i++) {
        const place at = window_of(a.shape, f.list[i], grid);
        const terrain ground = terrain_of(sheet_read(a.fits, at));
        const pose_patch theirs = sheet_read(other, at);
        pose_patch reached = frontier_read(&f, a.shape, f.list[i]);
        for (int layer = 1; layer < least; layer++) {
            reached = patch_step(&ground, reached);
            if (poses_meet(reached, theirs))
                least = layer;
        }
    }
    return least;
}

static void label_frontier(arena a, frontier f, size_t rounds)
{
    uint16_t *sheet = a.labels + rounds % LABEL_SHEETS * sheet_length(a.shape);
    for (size_t i = 0; i < f.count; i++)
        sheet_add(sheet, window_of(a.shape, f.list[i], rounds % 2),
                  frontier_read(&f, a.shape, f.list[i]));
}

/* Takes a side DEPTH moves further and returns 0, or returns the moves that take it to `other`. */
INLINE int run_round(arena a, side *s, const uint16_t *other)
{
    frontier now = s->now, next = s->next;
    uint16_t *seen = s->seen;
    const size_t grid = s->rounds % 2;
    next.count = 0;
    for (size_t i = 0; i < now.count; i++) {
        const size_t tile = now.list[i];
        const place at = window_of(a.shape, tile, grid);
        const terrain ground = terrain_of(sheet_read(a.fits, at));
        pose_patch inner = frontier_read(&now, a.shape, tile);
#pragma GCC unroll 4
        for (int layer = 1; layer < DEPTH; layer++)
            inner = patch_step(&ground, inner);
        const pose_patch reached = patch_step(&ground, inner);
        if (__builtin_expect(sheet_meets(other, at, reached), false))
            return first_touch(a, now, grid, i, other);

        const pose_patch old = sheet_add(seen, at, reached);
        frontier_erase(&now, a.shape, tile);
        frontier_add(&next, a.shape, tile, grid, poses_without(poses_without(reached, inner), old));
    }
    s->now = next;
    s->next = now;
    s->rounds++;
    s->windows += now.count;
    return 0;
}

INLINE void skip_corridor(arena a, side *s, const uint16_t *other)
{
    pivot_pose pose;
    if (!is_lone_pose(&s->now, a.shape, s->rounds % 2, &pose))
        return;
    const int rounds = run_along((corridor){a.shape, a.fits, other, s->seen}, &pose);
    if (rounds == 0)
        return;
    frontier_erase(&s->now, a.shape, s->now.list[0]);
    s->now.count = 0;
    s->rounds += rounds;
    frontier_seed(&s->now, a.shape, s->rounds % 2, pose.row, pose.col, pose.vertical);
}

/* The goal's side runs only while it is the cheaper one, and never does more in all than the
 * start's: so a board that is easy from the start stays easy, whatever lies round the goal. */
INLINE bool is_goals_turn(const side *start, const side *goal)
{
    return goal->now.count < start->now.count && goal->windows < start->windows;
}

INLINE int search(arena a, side sides[2])
{
    while (sides[0].now.count && sides[1].now.count) {
        if (a.labels)
            label_frontier(a, sides[0].now, sides[0].rounds);
        const bool turn = !a.labels && is_goals_turn(&sides[0], &sides[1]);
        if (!a.labels)
            skip_corridor(a, &sides[turn], sides[!turn].seen);
        const int more = run_round(a, &sides[turn], sides[!turn].seen);
        if (more)
            return (sides[0].rounds + sides[1].rounds) * DEPTH + more;
    }
    return PIVOT_NO_ROUTE;
}

/* A board that fits in one patch needs no memory at all. */
static int solve_in_one_patch(const pivot_board *board)
{
    half_patch upper[4], lower[4] = {{0}};
    cut_words(upper, board, 0, 0);
    if (board->rows > PATCH_SIDE / 2)
        cut_words(lower, board, PATCH_SIDE / 2, 0);
    const patch cells = patch_of_halves(upper[0], lower[0]);
    const patch below = without(moved_up(cells), patch_row(PATCH_SIDE - 1, UINT16_MAX));
    const pose_patch fits = {both(cells, moved_left(cells, 1)), both(cells, below)};
    const terrain ground = {fits, both(fits.upright, moved_left(fits.upright, 1))};
    const pose_patch goal = {patch_row(board->rows - 1, 1 << (board->cols - 2)),
                             patch_row(board->rows - 2, 1 << (board->cols - 1))};

    pose_patch reached = {.flat = patch_row(0, 1)};
    for (int moves = 1;; moves++) {
        const pose_patch next = patch_step(&ground, reached), fresh = poses_without(next, reached);
        if (poses_meet(next, goal))
            return moves;
        if (!patch_any(either(fresh.flat, fresh.upright)))
            return PIVOT_NO_ROUTE;
        reached = next;
    }
}

/* The uint16_t that start out as zero: the sheets, and two frontiers for each side. */
INLINE size_t cleared_length(sheet_shape shape, bool want_path)
{
    return (3 + want_path * LABEL_SHEETS) * sheet_length(shape) + 4 * frontier_length(shape);
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    const sheet_shape shape = sheet_shape_of(rows, cols);
    return cleared_length(shape, options->want_path) * sizeof(uint16_t) +
           4 * frontier_capacity(shape) * sizeof(tile_id);
}

INLINE uint16_t *take(uint16_t **memory, size_t length)
{
    *memory += length;
    return *memory - length;
}

INLINE void begin_at(arena a, side *s, int row, int col, bool vertical)
{
    const ptrdiff_t index = sheet_index(a.shape, row, col, vertical);
    if (a.fits[index] >> col % PATCH_SIDE & 1) {
        s->seen[index] |= 1 << col % PATCH_SIDE;
        frontier_seed(&s->now, a.shape, 0, row, col, vertical);
    }
}

INLINE int solve_in_windows(const pivot_board *board, uint16_t *memory, pivot_path *path)
{
    const sheet_shape shape = sheet_shape_of(board->rows, board->cols);
    tile_id *lists = memory + cleared_length(shape, path);
    memset(memory, 0, (lists - memory) * sizeof *memory);
    sheet_of_fitting_poses(memory, shape, board);
    arena a = {.shape = shape, .fits = take(&memory, sheet_length(shape))};
    side sides[2];
    for (side *s = sides; s < sides + 2; s++) {
        s->rounds = s->windows = s->now.count = s->next.count = 0;
        s->seen = take(&memory, sheet_length(shape));
        s->now.tiles = take(&memory, frontier_length(shape));
        s->next.tiles = take(&memory, frontier_length(shape));
        s->now.list = take(&lists, frontier_capacity(shape));
        s->next.list = take(&lists, frontier_capacity(shape));
    }
    a.labels = path ? memory : NULL;
    begin_at(a, &sides[0], 0, 0, false);
    begin_at(a, &sides[1], board->rows - 1, board->cols - 2, false);
    begin_at(a, &sides[1], board->rows - 2, board->cols - 1, true);

    const int moves = search(a, sides);
    if (!path || moves == PIVOT_NO_ROUTE)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    trace(a.fits, a.labels, board, moves, path->poses);
    return moves;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    path_clear(path);
    if (path)
        return solve_in_windows(board, workspace, path);
    if (board->rows <= PATCH_SIDE && board->cols <= PATCH_SIDE)
        return solve_in_one_patch(board);
    return solve_in_windows(board, workspace, NULL);
}

VECTOR_SOLVER(window, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "window",
              .summary = "several BFS layers at a time on patches in registers, from both ends",
              .workspace_size = workspace_size);
