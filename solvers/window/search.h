/* The rounds of `window`, from both ends. vector/window.c has the idea and the invariant. */
#ifndef PIVOT_WINDOW_SEARCH_H
#define PIVOT_WINDOW_SEARCH_H

#include "window/avenue.h"
#include "window/trace.h"

#include <limits.h>

enum { WINDOWS_PAUSED = INT_MIN, MOST_DOUBTS = 10, DOUBTFUL_ROUNDS = 16 };

typedef struct {
    uint16_t *seen; /* a sheet */
    frontier now, next;
    size_t rounds, windows; /* run so far */
    int doubts;             /* looks for a corridor that have not been repaid */
} side;

typedef struct {
    sheet_shape shape;
    const uint16_t *fits; /* a sheet */
    uint16_t *labels;     /* see window/trace.h; NULL without a path */
} arena;

/* The first layer in which any window of a side, from number `first` on, touches the other. */
static inline int first_touch(arena a, frontier f, size_t grid, size_t first, const uint16_t *other)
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

static inline void label_frontier(arena a, frontier f, size_t rounds)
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

/* Among random walls the looking costs more than it saves, so a side that keeps finding nothing
 * looks only now and then. */
INLINE void skip_corridor(arena a, side *s, const uint16_t *other)
{
    if ((s->doubts >= MOST_DOUBTS && s->rounds % DOUBTFUL_ROUNDS) || s->now.count > 2)
        return;
    const corridor c = {a.shape, a.fits, other, s->seen};
    pivot_pose poses[AVENUE_LANES];
    const bool lone = is_lone_pose(&s->now, a.shape, s->rounds % 2, poses);
    const int rounds = lone ? run_along(c, poses)
                       : is_three_poses(&s->now, a.shape, s->rounds % 2, poses)
                           ? run_along_avenue(c, poses)
                           : 0;
    s->doubts = rounds >= 2 ? 0 : s->doubts + (rounds == 0);
    if (rounds == 0)
        return;
    while (s->now.count > 0)
        frontier_erase(&s->now, a.shape, s->now.list[--s->now.count]);
    s->rounds += rounds;
    for (int i = 0; i < (lone ? 1 : AVENUE_LANES); i++)
        frontier_seed(&s->now, a.shape, s->rounds % 2, poses[i].row, poses[i].col,
                      poses[i].vertical);
}

/* The goal's side runs only while it is the cheaper one, and never does more in all than the
 * start's: so a board that is easy from the start stays easy, whatever lies round the goal. */
INLINE bool is_goals_turn(const side *start, const side *goal)
{
    return goal->now.count < start->now.count && goal->windows < start->windows;
}

/* Returns the answer; or WINDOWS_PAUSED, between rounds, once so many windows have run in all. */
INLINE int windows_search(arena a, side sides[2], size_t most_windows)
{
    while (sides[0].now.count && sides[1].now.count) {
        if (sides[0].windows + sides[1].windows >= most_windows)
            return WINDOWS_PAUSED;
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

/* The uint16_t that start out as zero: the sheets, and two frontiers for each side. */
INLINE size_t cleared_length(sheet_shape shape, bool want_path)
{
    return (3 + want_path * LABEL_SHEETS) * sheet_length(shape) + 4 * frontier_length(shape);
}

INLINE size_t windows_workspace_size(int rows, int cols, bool want_path)
{
    const sheet_shape shape = sheet_shape_of(rows, cols);
    return cleared_length(shape, want_path) * sizeof(uint16_t) +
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

/* Sets up the start's side, and then the goal's. */
INLINE arena windows_begin(const pivot_board *board, uint16_t *memory, bool want_path,
                           side sides[2])
{
    const sheet_shape shape = sheet_shape_of(board->rows, board->cols);
    tile_id *lists = memory + cleared_length(shape, want_path);
    memset(memory, 0, (lists - memory) * sizeof *memory);
    sheet_of_fitting_poses(memory, shape, board);
    arena a = {.shape = shape, .fits = take(&memory, sheet_length(shape))};
    for (side *s = sides; s < sides + 2; s++) {
        s->rounds = s->windows = s->now.count = s->next.count = 0;
        s->doubts = 0;
        s->seen = take(&memory, sheet_length(shape));
        s->now.tiles = take(&memory, frontier_length(shape));
        s->next.tiles = take(&memory, frontier_length(shape));
        s->now.list = take(&lists, frontier_capacity(shape));
        s->next.list = take(&lists, frontier_capacity(shape));
    }
    a.labels = want_path ? memory : NULL;
    begin_at(a, &sides[0], 0, 0, false);
    begin_at(a, &sides[1], board->rows - 1, board->cols - 2, false);
    begin_at(a, &sides[1], board->rows - 2, board->cols - 1, true);
    return a;
}

#endif
