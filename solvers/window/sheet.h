/* A sheet: a set of poses over the whole board, laid out so that a patch is quick to cut from it.
 *
 * The board is cut into strips 16 columns wide. A strip is its flat poses, a uint16_t for each row,
 * and then its upright ones. A patch is thus 16 consecutive rows of two neighbouring strips. An
 * empty margin all round lets patches overhang the board. */
#ifndef PIVOT_WINDOW_SHEET_H
#define PIVOT_WINDOW_SHEET_H

#include "board/layout.h"
#include "simd/patch.h"

/* Row 0 and column 0 of the board are y = TOP_MARGIN and x = LEFT_MARGIN of a sheet. A patch starts
 * no later than LEAD rows above the board's last, and LEAD + 1 columns to the left of it, since it
 * never starts with a strip. Its last rows may lie in the top margin of what follows. */
enum { TOP_MARGIN = PATCH_SIDE / 2, LEFT_MARGIN = PATCH_SIDE, LEAD = 4 };

typedef struct {
    ptrdiff_t height, strips;
} sheet_shape;

INLINE sheet_shape sheet_shape_of(int rows, int cols)
{
    return (sheet_shape){.height = (rows - LEAD + 2 * PATCH_SIDE - 2) & -PATCH_SIDE,
                         .strips = (LEFT_MARGIN + cols - 2 - LEAD) / PATCH_SIDE + 2};
}

/* The number of uint16_t in a sheet: a multiple of 32. */
INLINE size_t sheet_length(sheet_shape shape)
{
    return 2 * shape.height * shape.strips;
}

/* Where a patch lies in any sheet of a shape. */
typedef struct {
    ptrdiff_t offset, height;
    column_shift shift; /* its first column in the first strip, which is not 0 */
    column_shift back;  /* its columns in that strip */
} place;

/* The patch that is made of these two. */
INLINE patch joined(patch left, patch right, place at)
{
    return either(shift_spills(left, at.back), shift_stays(right, at.back));
}

INLINE patch plane_read(const uint16_t *rows, place at)
{
    return joined(patch_load(rows), patch_load(rows + 2 * at.height), at);
}

INLINE pose_patch sheet_read(const uint16_t *sheet, place at)
{
    return (pose_patch){plane_read(sheet + at.offset, at),
                        plane_read(sheet + at.offset + at.height, at)};
}

/* Returns what was there before. */
INLINE patch plane_add(uint16_t *rows, place at, patch p)
{
    uint16_t *more = rows + 2 * at.height;
    const patch left = patch_load(rows), right = patch_load(more);
    patch_store(rows, either(left, shift_stays(p, at.shift)));
    patch_store(more, either(right, shift_spills(p, at.shift)));
    return joined(left, right, at);
}

/* Adds poses to a sheet, and returns those that it had there before. */
INLINE pose_patch sheet_add(uint16_t *sheet, place at, pose_patch poses)
{
    const patch flat = plane_add(sheet + at.offset, at, poses.flat);
    return (pose_patch){flat, plane_add(sheet + at.offset + at.height, at, poses.upright)};
}

/* Whether a sheet has any of these poses. It shifts them as sheet_add does, to share that work. */
INLINE bool sheet_meets(const uint16_t *sheet, place at, pose_patch poses)
{
    const uint16_t *rows = sheet + at.offset, *more = rows + 2 * at.height;
    const patch left =
        either(both(patch_load(rows), shift_stays(poses.flat, at.shift)),
               both(patch_load(rows + at.height), shift_stays(poses.upright, at.shift)));
    const patch right =
        either(both(patch_load(more), shift_spills(poses.flat, at.shift)),
               both(patch_load(more + at.height), shift_spills(poses.upright, at.shift)));
    return patch_any(either(left, right));
}

/* The row of a strip that holds a pose; its bit there is col % PATCH_SIDE. */
INLINE ptrdiff_t sheet_index(ptrdiff_t height, int row, int col, bool vertical)
{
    return ((size_t)(LEFT_MARGIN + col) / PATCH_SIDE * 2 + vertical) * height + TOP_MARGIN + row;
}

/* Turns one word of each of eight rows into eight rows of each of four strips. If the board ends
 * after `count` of them, its guard row stands in for the rest. */
INLINE void cut_words(half_patch strips[4], const uint64_t *word, ptrdiff_t pitch, int count)
{
    typedef uint64_t words __attribute__((vector_size(16)));
    half_patch pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const words a = {word[(2 * i < count ? 2 * i : count) * pitch]};
        const words b = {word[(2 * i + 1 < count ? 2 * i + 1 : count) * pitch]};
        pairs[i] = SHUFFLE((half_patch)a, (half_patch)b, 0, 8, 1, 9, 2, 10, 3, 11);
    }
    const half_patch upper[2] = {SHUFFLE(pairs[0], pairs[1], 0, 1, 8, 9, 2, 3, 10, 11),
                                 SHUFFLE(pairs[0], pairs[1], 4, 5, 12, 13, 6, 7, 14, 15)};
    const half_patch lower[2] = {SHUFFLE(pairs[2], pairs[3], 0, 1, 8, 9, 2, 3, 10, 11),
                                 SHUFFLE(pairs[2], pairs[3], 4, 5, 12, 13, 6, 7, 14, 15)};
    for (int i = 0; i < 2; i++) {
        strips[2 * i] = SHUFFLE(upper[i], lower[i], 0, 1, 2, 3, 8, 9, 10, 11);
        strips[2 * i + 1] = SHUFFLE(upper[i], lower[i], 4, 5, 6, 7, 12, 13, 14, 15);
    }
}

/* Fills an empty sheet with the poses that fit on the board. */
INLINE void sheet_of_fitting_poses(uint16_t *sheet, sheet_shape shape, const pivot_board *board)
{
    const ptrdiff_t pitch = 2 * shape.height, words = board->words;
    const int rows = board->rows, strips = (board->cols + PATCH_SIDE - 1) / PATCH_SIDE;
    uint16_t *flat = sheet + sheet_index(shape.height, 0, 0, false);

    /* The free cells wait where the upright poses will go. */
    for (int first = 0; first < strips; first += 4) {
        uint16_t *cells = flat + first * pitch + shape.height;
        const uint64_t *word = board_row(board, 0) + first / 4;
        for (int top = 0; top < rows; top += 8, word += 8 * words) {
            half_patch cut[4];
            if (top + 8 <= rows)
                cut_words(cut, word, words, 8);
            else
                cut_words(cut, word, words, rows - top);
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++)
                if (first + i < strips)
                    memcpy(cells + i * pitch + top, &cut[i], sizeof *cut);
        }
    }

    for (int strip = 0; strip < strips; strip++, flat += pitch) {
        uint16_t *cells = flat + shape.height;
        const uint16_t *beyond = strip + 1 < strips ? cells + pitch : sheet; /* or the margin */
        for (int top = 0; top < rows; top += PATCH_SIDE) {
            const patch here = patch_load(cells + top), below = patch_load(cells + top + 1);
            const patch right =
                either(moved_left(here, 1), moved_right(patch_load(beyond + top), PATCH_SIDE - 1));
            patch_store(flat + top, both(here, right));
            patch_store(cells + top, both(here, below));
        }
    }
}

#endif
