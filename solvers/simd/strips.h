/* The board as sets of poses in vectors, and one breadth-first layer over them.
 *
 * The board is cut into strips 64 columns wide, so that a row of a strip is one lane and a move
 * sideways is a shift. Neighbouring strips overlap by 2 * HALO columns, of which each owns the
 * nearer half. A strip is a column of tiles, each LANES rows high, and ends in a guard tile in
 * which nothing is ever reached. */
#ifndef PIVOT_SIMD_STRIPS_H
#define PIVOT_SIMD_STRIPS_H

#include "board/layout.h"
#include "simd/lanes.h"

enum {
    HALO = 4,
    STRIP_PITCH = 64 - 2 * HALO,
    MAX_STRIPS = (PIVOT_MAX_SIDE + STRIP_PITCH - 1) / STRIP_PITCH,
};

/* A set of poses in one tile: a lane for each row, and a bit for each anchor column. */
typedef struct {
    lanes flat, upright;
} poses;

typedef struct {
    poses reached;
    poses fits;  /* both cells are free */
    lanes block; /* the 2x2 block with this top-left cell is free */
} tile;

static inline int strip_count(int cols)
{
    return cols <= 64 ? 1 : (cols - 2 * HALO + STRIP_PITCH - 1) / STRIP_PITCH;
}

/* The strip that owns a column. */
static inline int strip_of(int col, int strips)
{
    const int strip = (col - HALO) / STRIP_PITCH; /* rounds towards 0 left of the halo */
    return strip < strips ? strip : strips - 1;
}

/* Tiles in a strip, not counting the guard. */
static inline int tile_count(int rows)
{
    return (rows + LANES - 1) / LANES;
}

/* Bytes that hold an `item` for every tile, at any vector width. */
static inline size_t strips_bytes(int rows, int cols, size_t item)
{
    const size_t padded_rows = (size_t)(rows + 2 * MAX_LANES - 1) / MAX_LANES * MAX_LANES;
    return strip_count(cols) * padded_rows * (item / LANES);
}

/* Fills a strip from the board, with no pose reached. */
INLINE void strip_load(tile *tiles, const pivot_board *board, int strip)
{
    const int word = strip * STRIP_PITCH / 64, shift = strip * STRIP_PITCH % 64;
    const bool has_more = word + 1 < board->words;
    const int count = tile_count(board->rows);
    lanes free_below = {0}, flat_below = {0};
    tiles[count].reached = (poses){0};
    for (int t = count - 1; t >= 0; t--) {
        lanes low = {0}, high = {0};
#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++) {
            const int row = t * LANES + lane; /* past the end, the board's guard row stands in */
            const uint64_t *words = board_row(board, row < board->rows ? row : board->rows) + word;
            low[lane] = words[0];
            high[lane] = has_more ? words[1] : 0;
        }
        const lanes is_free = low >> shift | high << 1 << (63 - shift);
        const lanes flat = is_free & (is_free >> 1 | high >> shift << 63);
        tiles[t] = (tile){.fits = {flat, is_free & lanes_next(is_free, free_below)},
                          .block = flat & lanes_next(flat, flat_below)};
        free_below = is_free;
        flat_below = flat;
    }
}

/* What a tile hands to the one below it during a layer. All zero above the first. */
typedef struct {
    lanes entered, upright;
} carry;

/* The poses of a tile that are reached after one more move. Call it on a strip's tiles from the
 * top down; each may be overwritten once it has had its turn.
 *
 * Every move but a slide along the robot's own axis stays inside a free 2x2 block, whose four
 * poses are all one move apart. So a block is entered if any of them is reached, and then all are.
 */
INLINE poses tile_step(const tile *t, carry *above)
{
    const lanes flat = t->reached.flat, upright = t->reached.upright;
    const poses below = t[1].reached;
    const lanes entered = t->block & (flat | lanes_next(flat, below.flat) | upright | upright >> 1);
    const lanes slid_flat = t->fits.flat & (flat << 1 | flat >> 1);
    const lanes slid_upright = t->fits.upright & (lanes_previous(above->upright, upright) |
                                                  lanes_next(upright, below.upright));
    const poses next = {flat | slid_flat | entered | lanes_previous(above->entered, entered),
                        upright | slid_upright | entered | entered << 1};
    *above = (carry){entered, upright};
    return next;
}

#endif
