/* The frontiers of the two sides of the search, sorted into tiles of 8x8 anchors.
 *
 * A tile is the middle of its window, a patch with DEPTH more rows and columns on every side. What
 * a window reaches is therefore four tiles of a grid that lies DEPTH further along both ways. So
 * the rounds alternate between two grids, and no result is ever cut into more than four.
 *
 * A tile is a uint16_t for each row: flat poses in the low byte, upright ones in the high. A set of
 * tiles is stored column after column, and is as large as a sheet. */
#ifndef PIVOT_WINDOW_FRONTIER_H
#define PIVOT_WINDOW_FRONTIER_H

#include "window/sheet.h"

#include <pivot/solver.h>

enum { DEPTH = 4, TILE_SIDE = PATCH_SIDE - 2 * DEPTH };
_Static_assert((int)DEPTH >= (int)LEAD, "a window must stay inside the sheet");

enum { START_SIDE, GOAL_SIDE };

enum { LABEL_ROUNDS = 4 }; /* rounds that are this far apart share their labels */

/* The workspace, in units of a sheet. Only a solve for a path has the labels. */
enum {
    FITS_SHEET = 0,
    SEEN_SHEETS = 1, /* one for each side */
    TILE_SETS = 3,   /* one for each side in each grid */
    LABEL_SETS = 7,  /* one for each side in each of LABEL_ROUNDS */
    ALL_SETS = 15,
};

/* A tile's index in the workspace, which is a multiple of TILE_SIDE, plus its kind. */
typedef uint32_t tile_id;
enum { ODD_COLUMN = 1, OF_GOAL_SIDE = 2, IN_SECOND_GRID = 4, KINDS = 8 };

typedef int32_t four_tiles __attribute__((vector_size(16)));

/* What follows from a tile's kind. */
typedef struct {
    ptrdiff_t to_window;      /* added to its index: the offset of its window in a sheet */
    ptrdiff_t to_next;        /* the same, for the first of the four tiles that the window is */
    uint16_t *seen, *other;   /* the sheets of its side, and of the other one */
    column_shift shift, back; /* of its window */
    four_tiles to_next_id;    /* added to its id: that of the first of the four */
    four_tiles across;        /* added to that: the id of the tile to its right */
    slab low_bytes; /* the same for all. GCC 12 would make this constant anew at each use */
} tile_kind;

/* The first column of a tile's window in its strip. The 1 keeps it from being 0. */
INLINE int window_column(tile_id tile)
{
    return (tile & ODD_COLUMN) * TILE_SIDE + (tile & IN_SECOND_GRID ? DEPTH : 0) + 1;
}

typedef struct {
    uint16_t *memory;
    ptrdiff_t height; /* of a sheet, and of a column of tiles */
    ptrdiff_t pitch;  /* from one sheet or set of tiles to the next */
    const tile_kind *kinds;
} arena;

/* Sheets overlap by a strip, since the first has no pose. So do sets of tiles, which begin a strip
 * later, since the last has no tile. A window reaches nothing in those strips, so it changes
 * nothing there. The gap keeps the sheets off the same sets of the cache. */
INLINE ptrdiff_t arena_pitch(sheet_shape shape)
{
    return sheet_length(shape) - 2 * shape.height + 96;
}

INLINE arena arena_in(uint16_t *memory, sheet_shape shape, tile_kind kinds[KINDS])
{
    const ptrdiff_t pitch = arena_pitch(shape), height = shape.height;
#pragma GCC unroll 8
    for (int kind = 0; kind < KINDS; kind++) {
        const int odd = kind & 1, side = kind >> 1 & 1, grid = kind >> 2;
        const ptrdiff_t to_next = grid ? -2 * pitch : 2 * pitch - height - TILE_SIDE;
        const int next_kind = kind ^ IN_SECOND_GRID ^ (grid ? 0 : ODD_COLUMN);
        tile_kind *k = &kinds[kind];
        k->to_window = grid * DEPTH - (2 + odd) * height - (TILE_SETS + kind / 2) * pitch;
        k->shift = shift_of(window_column(kind));
        k->back = shift_of(PATCH_SIDE - window_column(kind));
        k->to_next = to_next;
        k->to_next_id = (four_tiles){0} + (int32_t)(to_next + next_kind - kind);
        k->across = (four_tiles){0} + (int32_t)(height + (next_kind ^ ODD_COLUMN) - next_kind);
        k->low_bytes = (slab){0} + 0xff;
        k->seen = memory + (SEEN_SHEETS + side) * pitch;
        k->other = memory + (SEEN_SHEETS + !side) * pitch;
    }
    return (arena){memory, height, pitch, kinds};
}

INLINE const tile_kind *kind_of(arena a, tile_id tile)
{
    return &a.kinds[tile % KINDS];
}

INLINE uint16_t *tile_rows(arena a, tile_id tile)
{
    return a.memory + (tile & -KINDS);
}

INLINE half_patch tile_load(const uint16_t *rows)
{
    half_patch tile;
    memcpy(&tile, rows, sizeof tile);
    return tile;
}

INLINE place window_of(arena a, tile_id tile)
{
    const tile_kind *kind = kind_of(a, tile);
    return (place){(tile & -KINDS) + kind->to_window, a.height, kind->shift, kind->back};
}

/* The board's row and column of the corner of a tile's window. */
INLINE pivot_pose corner_of(arena a, tile_id tile)
{
    const place at = window_of(a, tile);
    return (pivot_pose){.row = at.offset % (2 * a.height) - TOP_MARGIN,
                        .col = at.offset / (2 * a.height) * PATCH_SIDE + window_column(tile) -
                               LEFT_MARGIN};
}

/* An anchor as a tile, and the row and column within it. */
typedef struct {
    tile_id tile;
    unsigned row, col;
} tile_spot;

INLINE tile_spot spot_of(arena a, int side, unsigned grid, int row, int col)
{
    const unsigned lead = (1 + grid) * DEPTH;
    const unsigned y = TOP_MARGIN - lead + row, x = LEFT_MARGIN - lead + col - 1;
    const tile_id index =
        (TILE_SETS + 2 * grid + side) * a.pitch + (2 + x / TILE_SIDE) * a.height + (y & -TILE_SIDE);
    return (tile_spot){index + grid * IN_SECOND_GRID + side * OF_GOAL_SIDE + x / TILE_SIDE % 2,
                       y % TILE_SIDE, x % TILE_SIDE};
}

INLINE void mark_seen(arena a, int side, pivot_pose pose)
{
    uint16_t *seen = a.memory + (SEEN_SHEETS + side) * a.pitch;
    seen[sheet_index(a.height, pose.row, pose.col, pose.vertical)] |= 1 << pose.col % PATCH_SIDE;
}

/* Puts a pose in a side's frontier, and returns its tile. */
INLINE tile_id frontier_add(arena a, int side, unsigned grid, pivot_pose pose)
{
    const tile_spot spot = spot_of(a, side, grid, pose.row, pose.col);
    tile_rows(a, spot.tile)[spot.row] |= 1 << (spot.col + pose.vertical * TILE_SIDE);
    return spot.tile;
}

/* What to add to the rows of a tile for its labels in this round. */
INLINE ptrdiff_t to_labels(arena a, size_t round)
{
    return (LABEL_SETS - TILE_SETS + 2 * (round & 2)) * a.pitch;
}

/* Keeps a copy of a tile of the frontier, for window/trace.h. */
INLINE void label_tile(arena a, tile_id tile, size_t round)
{
    uint16_t *rows = tile_rows(a, tile), *labels = rows + to_labels(a, round);
    const half_patch both_tiles = tile_load(rows) | tile_load(labels);
    memcpy(labels, &both_tiles, sizeof both_tiles);
}

/* A tile's poses, in the middle of its window. */
INLINE pose_patch frontier_read(arena a, tile_id tile)
{
    const patch packed = patch_around(tile_rows(a, tile));
    return (pose_patch){in_columns(moved_right(packed, DEPTH), 0xff << DEPTH),
                        in_columns(moved_left(packed, DEPTH), 0xff << DEPTH)};
}

/* Swaps between a window's flat and upright poses, and its left and right tiles. */
INLINE void swap_bytes(patch *first, patch *second, const tile_kind *kind)
{
    for (int s = 0; s < SLABS; s++) {
        const slab differ = (first->slabs[s] >> TILE_SIDE ^ second->slabs[s]) & kind->low_bytes;
        first->slabs[s] ^= differ << TILE_SIDE;
        second->slabs[s] ^= differ;
    }
}

/* Replaces a tile of the frontier with poses that its window reached, and appends to the queue
 * those of their four tiles that were empty. Which they are is anyone's guess, so no branch asks.
 * It writes four ids, and returns the new end of the queue. */
INLINE tile_id *frontier_advance(arena a, tile_id tile, pose_patch poses, tile_id *end)
{
    /* For each set of the four: which lie to the right, and what to add for those below. */
#define SETS(A, B, C, D)                                                                           \
    {0}, {A}, {B}, {A, B}, {C}, {A, C}, {B, C}, {A, B, C}, {D}, {A, D}, {B, D}, {A, B, D}, {C, D}, \
        {A, C, D}, {B, C, D}, {A, B, C, D},
    static const struct {
        four_tiles right[16], below[16];
    } chosen = {{SETS(0, -1, 0, -1)}, {SETS(0, 0, TILE_SIDE, TILE_SIDE)}};
#undef SETS
    static const uint8_t how_many[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

    const tile_kind *kind = kind_of(a, tile);

    uint16_t *rows = tile_rows(a, tile), *left_rows = rows + kind->to_next;
    const patch old_left = patch_load(left_rows), old_right = patch_load(left_rows + a.height);
    patch left = poses.flat, right = poses.upright;
    swap_bytes(&left, &right, kind);
    memset(rows, 0, TILE_SIDE * sizeof *rows);
    patch_store(left_rows, either(old_left, left));
    patch_store(left_rows + a.height, either(old_right, right));

    const unsigned fresh = empty_halves(old_left, old_right) & ~empty_halves(left, right);
    const four_tiles ids = (int32_t)tile + kind->to_next_id + (chosen.right[fresh] & kind->across) +
                           chosen.below[fresh];
    memcpy(end, &ids, sizeof ids);
    return end + how_many[fresh];
}

#endif
