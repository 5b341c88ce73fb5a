/* The frontier of one side of the search, sorted into tiles of 8x8 anchors.
 *
 * A tile is the middle of its window, a patch with DEPTH more rows and columns on every side. What
 * a window reaches is therefore four tiles of a grid that lies DEPTH further along both ways. So
 * the rounds alternate between two grids, and no result is ever cut into more than four. */
#ifndef PIVOT_WINDOW_FRONTIER_H
#define PIVOT_WINDOW_FRONTIER_H

#include "window/sheet.h"

#include <pivot/solver.h>

enum { DEPTH = 4, TILE_SIDE = PATCH_SIDE - 2 * DEPTH };
_Static_assert((int)DEPTH >= (int)LEAD, "a window must stay inside the sheet");

/* A tile's column of the grid in the high byte, and its row in the low one. */
typedef uint16_t tile_id;
enum { NEXT_DOWN = 1, NEXT_ACROSS = 256 };

typedef struct {
    /* Column after column of tiles, a uint16_t for each row: flat poses in the low byte, upright
     * ones in the high. Only listed tiles have any. */
    uint16_t *tiles;
    tile_id *list;
    size_t count;
} frontier;

/* The number of uint16_t in `tiles`. Each column of tiles is as high as a sheet. */
INLINE size_t frontier_length(sheet_shape shape)
{
    return shape.height * shape.strips * (PATCH_SIDE / TILE_SIDE);
}

/* The length of `list`. Tiles of the margin are never listed, which leaves frontier_add room. */
INLINE size_t frontier_capacity(sheet_shape shape)
{
    return frontier_length(shape) / TILE_SIDE;
}

INLINE uint16_t *tile_rows(const frontier *f, sheet_shape shape, size_t tile)
{
    return f->tiles + tile / NEXT_ACROSS * shape.height + tile % NEXT_ACROSS * TILE_SIDE;
}

/* A tile's window, in grid 0 or 1. The extra 1 makes x odd. */
INLINE place window_of(sheet_shape shape, size_t tile, size_t grid)
{
    return place_at(shape, tile % NEXT_ACROSS * TILE_SIDE + grid * DEPTH,
                    tile / NEXT_ACROSS * TILE_SIDE + grid * DEPTH + 1);
}

/* The pose that a bit of a tile stands for, counting through its rows. */
INLINE pivot_pose tile_pose(size_t tile, size_t grid, int bit)
{
    const int corner = (1 + grid) * DEPTH - MARGIN;
    return (pivot_pose){tile % NEXT_ACROSS * TILE_SIDE + corner + bit / PATCH_SIDE,
                        tile / NEXT_ACROSS * TILE_SIDE + corner + 1 + bit % TILE_SIDE,
                        bit / TILE_SIDE % 2};
}

/* Adds one pose to a frontier in this grid. */
INLINE void frontier_seed(frontier *f, sheet_shape shape, size_t grid, int row, int col,
                          bool vertical)
{
    const unsigned corner = MARGIN - (1 + grid) * DEPTH, y = corner + row, x = corner + col - 1;
    const tile_id tile = x / TILE_SIDE * NEXT_ACROSS + y / TILE_SIDE;
    tile_rows(f, shape, tile)[y % TILE_SIDE] |= 1 << (x % TILE_SIDE + vertical * TILE_SIDE);
    for (size_t i = 0; i < f->count; i++)
        if (f->list[i] == tile)
            return;
    f->list[f->count++] = tile;
}

/* A tile's poses, in the middle of its window. */
INLINE pose_patch frontier_read(const frontier *f, sheet_shape shape, size_t tile)
{
    const patch packed = patch_around(tile_rows(f, shape, tile));
    return (pose_patch){in_columns(moved_right(packed, DEPTH), 0xff << DEPTH),
                        in_columns(moved_left(packed, DEPTH), 0xff << DEPTH)};
}

INLINE void frontier_erase(frontier *f, sheet_shape shape, size_t tile)
{
    memset(tile_rows(f, shape, tile), 0, TILE_SIDE * sizeof *f->tiles);
}

/* Adds what was reached in the window of a tile of this grid to a frontier in the other grid.
 * Which of the four tiles are new to the list is anyone's guess, so no branch asks. */
INLINE void frontier_add(frontier *f, sheet_shape shape, size_t tile, size_t grid, pose_patch poses)
{
    enum { A = 0, B = NEXT_ACROSS, C = NEXT_DOWN, D = NEXT_ACROSS + NEXT_DOWN };
    typedef tile_id four_tiles __attribute__((vector_size(8)));
    static const four_tiles chosen[16] = {
        {0}, {A},    {B},    {A, B},    {C},    {A, C},    {B, C},    {A, B, C},
        {D}, {A, D}, {B, D}, {A, B, D}, {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D}};
    static const uint8_t how_many[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

    const size_t first = tile - (1 - grid) * D;
    uint16_t *left_rows = tile_rows(f, shape, first), *right_rows = left_rows + shape.height;
    const patch old_left = patch_load(left_rows), old_right = patch_load(right_rows);
    const patch left =
        either(in_columns(poses.flat, 0x00ff), moved_right(poses.upright, TILE_SIDE));
    const patch right =
        either(moved_left(poses.flat, TILE_SIDE), in_columns(poses.upright, 0xff00));
    patch_store(left_rows, either(old_left, left));
    patch_store(right_rows, either(old_right, right));

    const unsigned fresh = empty_halves(old_left, old_right) & ~empty_halves(left, right);
    const uint64_t ids = (uint64_t)chosen[fresh] + first * UINT64_C(0x0001000100010001);
    memcpy(f->list + f->count, &ids, sizeof ids);
    f->count += how_many[fresh];
}

#endif
