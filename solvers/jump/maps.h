/* The board as `jump` sees it: maps of where a straight move must stop, so that it is a bit scan.
 *
 * A map is one string of bits, row after row. Each row ends in a wall and starts on a byte, and
 * rows of walls lie above and below. There is a set of maps for the board, to scan across, and one
 * for its transpose, to scan down. A bit stands for the pose or the block with that anchor. */
#ifndef PIVOT_JUMP_MAPS_H
#define PIVOT_JUMP_MAPS_H

#include "board/layout.h"
#include "common/bits.h"
#include "jump/transpose.h"

/* A direction; also the pose on that side of a block. `^ 1` gives the opposite one. */
enum { RIGHT, LEFT, DOWN, UP, DIRECTIONS };

enum {
    CELLS,     /* the cell is free */
    POSES,     /* the pose along the row fits */
    RUN_STOPS, /* anything but a block whose only exits are the blocks before and after it */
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

enum { LEAD_BYTES = 64 }; /* of walls, before the row of walls that lies above the board */

/* The layout for a board of this size. Its memory is 2 * MAPS maps. */
INLINE jump_maps maps_layout(int rows, int cols)
{
    enum { EXTRA_ROWS = 10 }; /* for loads and stores that overhang */
    const size_t across = cols / 8 + 1, down = rows / 8 + 1;
    const size_t board = (rows + EXTRA_ROWS) * across, turned = (cols + EXTRA_ROWS) * down;
    const size_t size = ((board > turned ? board : turned) / 64 + 3) * 64;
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
    const lanes earlier = lanes_load(cells - 1), later = lanes_load(cells + 1);
    /* Nearly every load of 512 bits spans two cache lines, so shifts are faster there. */
    const lanes here = VECTOR_BITS == 512 ? earlier >> 8 | later << 8 : lanes_load(cells);
    return (four_cells){here << 1 | earlier >> 7, here, here >> 1 | later << 7,
                        here >> 2 | later << 6};
}

/* Whether the row beside a block gives it an exit. A single free cell does not count if it is half
 * of the next block's exit, since the pose that could slide there is part of that block too. */
INLINE lanes opens_sideways(four_cells c)
{
    return (c.first & (c.second | ~c.before)) | (c.second & ~c.after);
}

enum { SCRATCH_MAPS = 2 };

/* Makes the other maps of one set from its CELLS. What a row decides by itself goes to `scratch`
 * first, since two rows of blocks need it. */
INLINE void maps_from_cells(uint8_t *set, size_t size, size_t pitch, int rows, uint8_t *scratch)
{
    uint8_t *const opens = scratch, *const wide = scratch + size; /* all four cells are free */
    const size_t first_row = LEAD_BYTES + pitch, last_row = LEAD_BYTES + rows * pitch;
    for (size_t at = LEAD_BYTES; at < last_row + 2 * pitch; at += sizeof(lanes)) {
        const four_cells c = four_cells_at(set + at);
        lanes_store(opens + at, opens_sideways(c));
        lanes_store(set + POSES * size + at, c.first & c.second);
        lanes_store(wide + at, c.before & c.first & c.second & c.after);
    }
    /* The byte before the first row stops a scan to the left. */
    for (size_t at = (first_row - 1) & -sizeof(lanes); at < last_row; at += sizeof(lanes)) {
        const lanes inside = lanes_load(wide + at) & lanes_load(wide + at + pitch);
        const lanes opened = lanes_load(opens + at - pitch) | lanes_load(opens + at + 2 * pitch);
        lanes_store(set + RUN_STOPS * size + at, ~inside | opened);
    }
}

/* Copies `count` words of each row, from word `first` on. */
INLINE void copy_words(uint8_t *cells, size_t pitch, const pivot_board *board, int first, int count)
{
    const ptrdiff_t words = board->words;
    const uint64_t *from = board_row(board, 0) + first;
    cells += first * sizeof *from;
#pragma GCC unroll 4
    for (int left = board->rows; left > 0; left--, cells += pitch, from += words)
        memcpy(cells, from, count * sizeof *from);
}

/* It also overwrites the room of SCRATCH_MAPS maps that follow the last. */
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
    uint8_t *turned = memory + bit_of(m.origin, DOWN) / 8;

    /* A row's last words may overhang the next row, so those go first. */
    if (words % 2)
        copy_words(cells, m.pitch[0], board, words - 1, 1);
    for (int w = words - words % 2 - 2; w >= 0; w -= 2)
        copy_words(cells, m.pitch[0], board, w, 2);
    transpose(turned, m.pitch[1], board);
    uint8_t *const scratch = memory + 2 * MAPS * m.size;
    maps_from_cells(memory, m.size, m.pitch[0], rows, scratch);
    maps_from_cells(memory + MAPS * m.size, m.size, m.pitch[1], cols, scratch);
    *maps = m;
}

#endif
