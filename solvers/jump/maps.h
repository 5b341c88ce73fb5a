/* The board as `jump` sees it: maps of where a straight run must stop, so that a run is a bit scan.
 *
 * A map is one string of bits, row after row. Each row ends in a wall and starts on a byte, and
 * rows of walls lie above and below. There is a set of maps for the board, to scan across, and one
 * for its transpose, to scan down. A bit stands for the pose or the block with that anchor. */
#ifndef PIVOT_JUMP_MAPS_H
#define PIVOT_JUMP_MAPS_H

#include "board/layout.h"
#include "common/bits.h"
#include "simd/lanes.h"

/* A direction; also the pose on that side of a block. `^ 1` gives the opposite one. */
enum { RIGHT, LEFT, DOWN, UP, DIRECTIONS };

enum {
    CELLS,      /* the cell is free */
    BLOCKS,     /* the 2x2 block is free */
    RUN_STOPS,  /* anything but a block whose only exits are the blocks before and after it */
    RAIL_STOPS, /* the pose along the row does not fit, or is part of a free block */
    MAPS
};

/* A cell's bit in the board's maps (low half) and in those of the transpose (high half). */
typedef uint64_t position;

typedef struct {
    uint8_t *map[MAPS];
    const uint8_t *next_row[DIRECTIONS]; /* CELLS, moved to the row that lies beside a block */
    size_t size;                         /* of one map, in bytes */
    size_t pitch[2];                     /* bytes per row: of the board, and of the transpose */
    position origin;                     /* of the top-left cell */
    position step[DIRECTIONS];
} jump_maps;

/* The layout for a board of this size. Its memory is 2 * MAPS maps. */
INLINE jump_maps maps_layout(int rows, int cols)
{
    enum { LEAD_BYTES = 16, EXTRA_ROWS = 18 }; /* for loads that overhang, and tiles of 16 rows */
    const size_t across = cols / 8 + 1, down = rows / 8 + 1;
    const size_t board = (rows + EXTRA_ROWS) * across, transpose = (cols + EXTRA_ROWS) * down;
    const size_t size = ((board > transpose ? board : transpose) / 64 + 3) * 64;
    const position right = 1 + (8 * down << 32), below = 8 * across + ((position)1 << 32);
    return (jump_maps){.size = size,
                       .pitch = {across, down},
                       .origin = 8 * (LEAD_BYTES + across) +
                                 (8 * (MAPS * size + LEAD_BYTES + down) << 32),
                       .step = {[RIGHT] = right, [LEFT] = -right, [DOWN] = below, [UP] = -below}};
}

INLINE position position_of(const jump_maps *m, int row, int col)
{
    return m->origin + row * m->step[DOWN] + col * m->step[RIGHT];
}

/* A position's bit in the maps that are scanned in this direction. */
INLINE size_t bit_of(position at, size_t direction)
{
    return (uint32_t)(at >> 16 * (direction & DOWN));
}

INLINE bool is_block(const jump_maps *m, position at)
{
    return bits_from(m->map[BLOCKS], bit_of(at, RIGHT)) & 1;
}

/* These two give the steps from a bit to the next stop in a map: at least one. */
INLINE size_t steps_forward(const uint8_t *stops, size_t bit)
{
    for (size_t passed = 1;; passed += 56, stops += 7) {
        const uint64_t ahead = bits_from(stops, bit) >> 1;
        if (__builtin_expect(ahead != 0, true))
            return passed + (unsigned)__builtin_ctzll(ahead);
    }
}

INLINE size_t steps_backward(const uint8_t *stops, size_t bit)
{
    for (size_t passed = 64;; passed += 56, stops -= 7) {
        const uint64_t behind = word_at(stops + bit / 8 - 7) << (8 - bit % 8);
        if (__builtin_expect(behind != 0, true))
            return passed - (unsigned)(63 ^ __builtin_clzll(behind));
    }
}

INLINE size_t steps_to_stop(const jump_maps *m, int map, position from, size_t direction)
{
    const size_t bit = bit_of(from, direction);
    return select_by(direction & 1, steps_backward(m->map[map], bit),
                     steps_forward(m->map[map], bit));
}

/* Which of the two cells ahead of a block are free: bit 0 is the top or left one. `across` is the
 * block's bit in the maps that are scanned at right angles to `direction`. */
INLINE size_t cells_ahead(const jump_maps *m, size_t across, size_t direction)
{
    return bits_from(m->next_row[direction], across) & 3;
}

/* For each of a vector's columns, whether these cells of one row are free. */
typedef struct {
    lanes before, first, second, after;
} four_cells;

INLINE four_cells four_cells_at(const uint8_t *cells)
{
    lanes earlier, here, later;
    memcpy(&earlier, cells - 1, sizeof earlier);
    memcpy(&later, cells + 1, sizeof later);
    if (VECTOR_BITS == 512) /* nearly every such load spans two cache lines, so shifts are faster */
        here = earlier >> 8 | later << 8;
    else
        memcpy(&here, cells, sizeof here);
    return (four_cells){here << 1 | earlier >> 7, here, here >> 1 | later << 7,
                        here >> 2 | later << 6};
}

/* Whether the row beside a block gives it an exit. A single free cell does not count if it is half
 * of the next block's exit, since the pose that could slide there is part of that block too. */
INLINE lanes opens_sideways(four_cells c)
{
    return (c.first & (c.second | ~c.before)) | (c.second & ~c.after);
}

/* Makes the other maps of one set from its CELLS, whose first row is at `cells`. */
INLINE void maps_from_cells(uint8_t *cells, size_t size, size_t pitch, int rows)
{
    memset(cells + BLOCKS * size - pitch - 1, 0, pitch); /* a slide looks one row up */
    for (uint8_t *at = cells - 1; at < cells + rows * pitch; at += sizeof(lanes)) {
        const four_cells above = four_cells_at(at - pitch), top = four_cells_at(at);
        const four_cells bottom = four_cells_at(at + pitch), below = four_cells_at(at + 2 * pitch);
        const lanes pose = top.first & top.second, block = pose & bottom.first & bottom.second;
        const lanes inside = block & top.before & bottom.before & top.after & bottom.after;
        const lanes run_stops = ~inside | opens_sideways(above) | opens_sideways(below);
        const lanes rail_stops = ~pose | block | (above.first & above.second);
        memcpy(at + BLOCKS * size, &block, sizeof block);
        memcpy(at + RUN_STOPS * size, &run_stops, sizeof run_stops);
        memcpy(at + RAIL_STOPS * size, &rail_stops, sizeof rail_stops);
    }
}

typedef uint8_t tile_row __attribute__((vector_size(16)));

/* Transposes each square of 8x8 bits in eight rows of 128 columns. */
INLINE void transpose_squares(tile_row squares[8], const uint8_t *from, size_t pitch)
{
    typedef uint64_t row __attribute__((vector_size(16)));
    row rows[8];
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        memcpy(&rows[i], from + i * pitch, sizeof *rows);

        /* Swap the two quarters off the diagonal, and so on within each. */
#pragma GCC unroll 3
    for (int half = 4; half > 0; half /= 2) {
        const uint64_t low_halves = UINT64_MAX / ((1 << half) + 1);
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
            if (!(i & half)) {
                const row differ = (rows[i] >> half ^ rows[i + half]) & low_halves;
                rows[i] ^= differ << half;
                rows[i + half] ^= differ;
            }
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        squares[i] = (tile_row)rows[i];
}

/* Transposes 16 rows of up to 128 columns, into two bytes of each of as many rows. */
INLINE void transpose_tile(const uint8_t *from, size_t from_pitch, uint8_t *to, size_t to_pitch,
                           int cols)
{
    tile_row upper[8], lower[8], pairs[8][2];
    transpose_squares(upper, from, from_pitch);
    transpose_squares(lower, from + 8 * from_pitch, from_pitch);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        pairs[i][0] =
            SHUFFLE(upper[i], lower[i], 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        pairs[i][1] = SHUFFLE(upper[i], lower[i], 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14,
                              30, 15, 31);
    }
    const uint8_t *bytes = (const uint8_t *)pairs;
    for (int col = 0; col < cols; col += 8, bytes += 2)
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++, to += to_pitch)
            memcpy(to, bytes + i * sizeof *pairs, 2);
}

INLINE void maps_make(jump_maps *maps, const pivot_board *board, uint8_t *memory)
{
    const int rows = board->rows, cols = board->cols, words = board->words;
    jump_maps m = maps_layout(rows, cols);
    for (int map = 0; map < MAPS; map++)
        m.map[map] = memory + map * m.size;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        m.next_row[direction] =
            memory + (direction & 1 ? -1 : 2) * (ptrdiff_t)m.pitch[direction < DOWN];
    memset(memory, 0, m.size);
    memset(memory + MAPS * m.size, 0, m.size);
    uint8_t *cells = memory + bit_of(m.origin, RIGHT) / 8;
    uint8_t *transpose = memory + bit_of(m.origin, DOWN) / 8;

    /* A row's last word may overhang the next row, so those words go first. */
    for (int w = words - 1; w >= 0; w--) {
        const uint64_t *word = board_row(board, 0) + w;
#pragma GCC unroll 4
        for (int row = 0; row < rows; row++, word += words)
            memcpy(cells + row * m.pitch[0] + 8 * w, word, sizeof *word);
    }
    /* So may the last tile, in the transpose. */
    for (int row = (rows - 1) / 16 * 16; row >= 0; row -= 16)
        for (int col = 0; col < cols; col += 128)
            transpose_tile(cells + row * m.pitch[0] + col / 8, m.pitch[0],
                           transpose + col * m.pitch[1] + row / 8, m.pitch[1],
                           cols - col < 128 ? cols - col : 128);
    maps_from_cells(cells, m.size, m.pitch[0], rows);
    maps_from_cells(transpose, m.size, m.pitch[1], cols);
    *maps = m;
}

#endif
