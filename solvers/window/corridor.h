/* Runs along a straight corridor one cell wide, where a window would gain only DEPTH poses.
 *
 * If a side's whole frontier is one pose that can only slide on, each layer is just the next pose.
 * A run is a whole number of rounds, and stops short of the other side and of any free 2x2 block,
 * so it leaves the side just as those rounds would have. */
#ifndef PIVOT_WINDOW_CORRIDOR_H
#define PIVOT_WINDOW_CORRIDOR_H

#include "window/frontier.h"

#include <pivot/solver.h>

typedef struct {
    sheet_shape shape;
    const uint16_t *fits, *other;
    uint16_t *seen;
} corridor;

/* Whether a frontier in this grid is a single pose, and if so which. */
INLINE bool is_lone_pose(const frontier *f, sheet_shape shape, size_t grid, pivot_pose *pose)
{
    if (f->count != 1)
        return false;
    uint64_t halves[2];
    memcpy(halves, tile_rows(f, shape, f->list[0]), sizeof halves);
    const uint64_t bits = halves[0] | halves[1];
    if ((bits & (bits - 1)) | (halves[0] & halves[1]))
        return false;
    const int bit = __builtin_ctzll(bits) + (halves[0] ? 0 : 64);
    const int corner = (1 + grid) * DEPTH - MARGIN;
    *pose = (pivot_pose){f->list[0] % NEXT_ACROSS * TILE_SIDE + corner + bit / PATCH_SIDE,
                         f->list[0] / NEXT_ACROSS * TILE_SIDE + corner + 1 + bit % TILE_SIDE,
                         bit / TILE_SIDE % 2};
    return true;
}

INLINE bool sheet_has(const uint16_t *sheet, sheet_shape shape, int row, int col, bool vertical)
{
    return sheet[sheet_index(shape, row, col, vertical)] >> (col & (PATCH_SIDE - 1)) & 1;
}

/* A pose is in a free block just if a parallel one fits beside it. These two count the poses from
 * this one on, in the direction `step`, that fit, are in no block and are not the other side's. */
INLINE int clear_down(corridor c, int row, int col, int step)
{
    const ptrdiff_t here = sheet_index(c.shape, row, col, true);
    const uint16_t *left = c.fits + sheet_index(c.shape, row, col - 1, true);
    const uint16_t *right = c.fits + sheet_index(c.shape, row, col + 1, true);
    const unsigned last = PATCH_SIDE - 1, bit = 1u << (col & last);
    const unsigned left_bit = 1u << ((col - 1) & last), right_bit = 1u << ((col + 1) & last);
    ptrdiff_t i = 0;
    while (c.fits[here + i] & ~c.other[here + i] & bit &&
           !((left[i] & left_bit) | (right[i] & right_bit)))
        i += step;
    return i * step;
}

INLINE int clear_across(corridor c, int row, int col, int step)
{
    for (int count = 0;;) {
        const int x = col + count * step, bit = x & (PATCH_SIDE - 1);
        const ptrdiff_t i = sheet_index(c.shape, row, x, false);
        const uint32_t clear = c.fits[i] & ~(c.fits[i - 1] | c.fits[i + 1] | c.other[i]);
        const int run =
            step > 0 ? __builtin_ctz(~(clear >> bit)) : __builtin_clz(~(clear << (31 - bit)));
        count += run;
        if (run < (step > 0 ? PATCH_SIDE - bit : bit + 1))
            return count;
    }
}

/* Adds the flat poses of a row from column `first` to `last`. */
INLINE void see_across(corridor c, int row, int first, int last)
{
    for (int col = first; col <= last; col = (col | (PATCH_SIDE - 1)) + 1) {
        const int count = last - col < PATCH_SIDE ? last - col + 1 : PATCH_SIDE;
        c.seen[sheet_index(c.shape, row, col, false)] |= ((1u << count) - 1) << col % PATCH_SIDE;
    }
}

/* Moves a side's only frontier pose as far as it can run, and returns the rounds that saves. */
INLINE int run_along(corridor c, pivot_pose *pose)
{
    const int row = pose->row, col = pose->col, down = pose->vertical, across = !down;
    const bool behind = sheet_has(c.seen, c.shape, row - down, col - across, down);
    if (behind == sheet_has(c.seen, c.shape, row + down, col + across, down))
        return 0;
    const int step = behind ? 1 : -1;
    const int clear = down ? clear_down(c, row, col, step) : clear_across(c, row, col, step);
    const int rounds = (clear - 1) / DEPTH, moves = rounds * DEPTH;
    if (rounds == 0)
        return 0;
    if (down) {
        uint16_t *rows = c.seen + sheet_index(c.shape, behind ? row : row - moves, col, true);
        for (int i = 0; i <= moves; i++)
            rows[i] |= 1 << col % PATCH_SIDE;
        pose->row += step * moves;
    } else {
        see_across(c, row, behind ? col : col - moves, behind ? col + moves : col);
        pose->col += step * moves;
    }
    return rounds;
}

#endif
