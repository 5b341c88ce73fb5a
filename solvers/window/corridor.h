/* Runs along a straight corridor one cell wide, where a window would gain only DEPTH poses.
 *
 * If a side's whole frontier is one pose that can only slide on, each layer is just the next pose.
 * A run is a whole number of rounds, and stops short of the other side and of any free 2x2 block,
 * so it leaves the side just as those rounds would have. */
#ifndef PIVOT_WINDOW_CORRIDOR_H
#define PIVOT_WINDOW_CORRIDOR_H

#include "window/frontier.h"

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
    *pose = tile_pose(f->list[0], grid, bit);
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

/* The set bits of a strip's row from this one on, in the direction `step`. */
INLINE int ones_from(uint32_t bits, int bit, int step)
{
    return step > 0 ? __builtin_ctz(~(bits >> bit)) : __builtin_clz(~(bits << (31 - bit)));
}

INLINE int clear_across(corridor c, int row, int col, int step)
{
    for (int count = 0;;) {
        const int x = col + count * step, bit = x & (PATCH_SIDE - 1);
        const ptrdiff_t i = sheet_index(c.shape, row, x, false);
        const uint32_t clear = c.fits[i] & ~(c.fits[i - 1] | c.fits[i + 1] | c.other[i]);
        const int run = ones_from(clear, bit, step);
        count += run;
        if (run < (step > 0 ? PATCH_SIDE - bit : bit + 1))
            return count;
    }
}

/* Moves a pose down or to the right by `moves`, which may be negative, and marks all that it
 * passes. */
INLINE void run_pose(corridor c, pivot_pose *pose, bool down, int moves)
{
    const int from = down ? pose->row : pose->col;
    const int first = moves > 0 ? from : from + moves, last = moves > 0 ? from + moves : from;
    if (down) {
        uint16_t *rows = c.seen + sheet_index(c.shape, 0, pose->col, pose->vertical);
        for (int row = first; row <= last; row++)
            rows[row] |= 1 << pose->col % PATCH_SIDE;
        pose->row += moves;
        return;
    }
    for (int col = first; col <= last; col = (col | (PATCH_SIDE - 1)) + 1) {
        const int count = last - col < PATCH_SIDE ? last - col + 1 : PATCH_SIDE;
        c.seen[sheet_index(c.shape, pose->row, col, pose->vertical)] |= ((1u << count) - 1)
                                                                        << col % PATCH_SIDE;
    }
    pose->col += moves;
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
    const int rounds = (clear - 1) / DEPTH;
    if (rounds > 0)
        run_pose(c, pose, down, step * rounds * DEPTH);
    return rounds;
}

#endif
