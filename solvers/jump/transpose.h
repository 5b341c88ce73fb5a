/* Writes the columns of a board as rows of bits that start on bytes, a tile at a time.
 *
 * A tile is first sorted into squares of 8x8 cells, and then each square is transposed. */
#ifndef PIVOT_JUMP_TRANSPOSE_H
#define PIVOT_JUMP_TRANSPOSE_H

#include "board/layout.h"
#include "simd/lanes.h"

/* A tile is 128 columns of some groups of eight rows. */
enum {
    TILE_BYTES = 16,
    TILE_COLS = 8 * TILE_BYTES,
    FEW_BYTES = 4,
    FEW_GROUPS = 2,
    MOST_GROUPS = 8
};

typedef uint8_t tile_row __attribute__((vector_size(TILE_BYTES)));

/* Of `count` rows that lie eight apart, writes the first byte of each, then the second, and so on
 * up to `bytes`. Those after the board's last are walls. */
INLINE void interleave(uint8_t *to, const pivot_board *board, int row, int col, int count,
                       int bytes)
{
    const uint64_t *from = board_row(board, 0) + col / 64;
    const ptrdiff_t words = board->words;
    tile_row rows[MOST_GROUPS] = {{0}}, next[MOST_GROUPS];
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
        if (row + 8 * i < board->rows)
            memcpy(&rows[i], from + (row + 8 * i) * words, sizeof *rows);
#pragma GCC unroll 3
    for (int done = 1; done < count; done *= 2) {
#pragma GCC unroll 4
        for (int i = 0; i < count / 2; i++) {
            const tile_row a = rows[i], b = rows[i + count / 2];
            next[2 * i] = SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            next[2 * i + 1] =
                SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
#pragma GCC unroll 8
        for (int i = 0; i < count; i++)
            rows[i] = next[i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < count * bytes / TILE_BYTES; i++)
        memcpy(to + i * sizeof *rows, &rows[i], sizeof *rows);
}

/* Transposes each square of 8x8 bits that has a byte in each of eight vectors. */
INLINE void transpose_squares(uint8_t *first, size_t pitch)
{
    lanes rows[8];
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        rows[i] = lanes_load(first + i * pitch);

        /* Swap the two quarters off the diagonal, and so on within each. */
#pragma GCC unroll 3
    for (int half = 4; half > 0; half /= 2) {
        const uint64_t low_halves = UINT64_MAX / ((1 << half) + 1);
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
            if (!(i & half)) {
                const lanes differ = (rows[i] >> half ^ rows[i + half]) & low_halves;
                rows[i] ^= differ << half;
                rows[i + half] ^= differ;
            }
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        lanes_store(first + i * pitch, rows[i]);
}

/* Each column becomes `groups` bytes of a row. The tile may use only its first `bytes` of a row.
 * Both must be constants. */
INLINE void transpose_tile(uint8_t *to, size_t pitch, const pivot_board *board, int row, int col,
                           int groups, int bytes)
{
    alignas(64) uint8_t squares[8][MOST_GROUPS * TILE_BYTES];
    for (int i = 0; i < 8; i++)
        interleave(squares[i], board, row + i, col, groups, bytes);
    const int cols = board->cols - col < TILE_COLS ? board->cols - col : TILE_COLS;
    const size_t used = (size_t)(cols + 7) / 8 * groups;
    for (size_t at = 0; at < used; at += sizeof(lanes))
        transpose_squares(squares[0] + at, sizeof *squares);
    for (size_t at = 0; at < used; at += groups)
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++, to += pitch)
            memcpy(to, squares[i] + at, groups);
}

/* Writes whole groups of eight rows. The board's last tile may overhang the next row, so it goes
 * first. */
INLINE void transpose(uint8_t *to, size_t pitch, const pivot_board *board)
{
    for (int row = (board->rows - 1) & -8 * MOST_GROUPS; row >= 0; row -= 8 * MOST_GROUPS)
        for (int col = 0; col < board->cols; col += TILE_COLS) {
            uint8_t *corner = to + col * pitch + row / 8;
            if (board->rows - row <= 8 * FEW_GROUPS)
                transpose_tile(corner, pitch, board, row, col, FEW_GROUPS, TILE_BYTES);
            else if (board->cols - col <= 8 * FEW_BYTES)
                transpose_tile(corner, pitch, board, row, col, MOST_GROUPS, FEW_BYTES);
            else
                transpose_tile(corner, pitch, board, row, col, MOST_GROUPS, TILE_BYTES);
        }
}

#endif
