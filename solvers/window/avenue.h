/* Runs along a straight corridor two cells wide.
 *
 * Such an avenue has three lanes of poses: two lie along it, and one across. Each lane advances by
 * one pose a move. If the frontier is one pose of each, and the crosswise one is level with the
 * other two or one further from the origin, no turn or sideways slide gets ahead of that. So the
 * three move on in step, and a run leaves the side just as its rounds would have. */
#ifndef PIVOT_WINDOW_AVENUE_H
#define PIVOT_WINDOW_AVENUE_H

#include "window/corridor.h"

enum { AVENUE_LANES = 3, AVENUE_BEHIND = 2 };

/* Whether a frontier in this grid is three poses, and if so which. */
INLINE bool is_three_poses(const frontier *f, sheet_shape shape, size_t grid,
                           pivot_pose poses[AVENUE_LANES])
{
    int found = 0;
    for (size_t i = 0; i < f->count; i++) {
        uint64_t halves[2];
        memcpy(halves, tile_rows(f, shape, f->list[i]), sizeof halves);
        for (int half = 0; half < 2; half++) {
            for (uint64_t bits = halves[half]; bits; bits &= bits - 1) {
                if (found == AVENUE_LANES)
                    return false;
                poses[found++] = tile_pose(f->list[i], grid, 64 * half + __builtin_ctzll(bits));
            }
        }
    }
    return found == AVENUE_LANES;
}

/* These two count the 2x2 blocks from this one on, in the direction `step`, that are free, have no
 * way out to either side, and hold no pose of the other side's at their anchor's end. */
INLINE int blocks_across(corridor c, int row, int col, int step)
{
    for (int count = 0;;) {
        const int x = col + count * step, bit = x & (PATCH_SIDE - 1);
        const ptrdiff_t flat = sheet_index(c.shape, row, x, false), upright = flat + c.shape.height;
        const uint32_t clear = c.fits[flat] & c.fits[flat + 1] &
                               ~(c.fits[upright - 1] | c.fits[upright + 1] | c.other[flat] |
                                 c.other[flat + 1] | c.other[upright]);
        const int run = ones_from(clear, bit, step);
        count += run;
        if (run < (step > 0 ? PATCH_SIDE - bit : bit + 1))
            return count;
    }
}

INLINE bool has_either_upright(const uint16_t *sheet, sheet_shape shape, int row, int col)
{
    return sheet_has(sheet, shape, row, col, true) || sheet_has(sheet, shape, row, col + 1, true);
}

INLINE int blocks_down(corridor c, int row, int col, int step)
{
    for (int count = 0;; count++, row += step) {
        const bool block = sheet_has(c.fits, c.shape, row, col, true) &&
                           sheet_has(c.fits, c.shape, row, col + 1, true);
        const bool way_out = sheet_has(c.fits, c.shape, row, col - 1, false) ||
                             sheet_has(c.fits, c.shape, row, col + 1, false);
        if (!block || way_out || has_either_upright(c.other, c.shape, row, col) ||
            sheet_has(c.other, c.shape, row, col, false))
            return count;
    }
}

INLINE bool has_seen_behind(corridor c, const pivot_pose poses[AVENUE_LANES], bool down, int step)
{
    for (int i = 0; i < AVENUE_LANES; i++)
        for (int back = step; back * step <= AVENUE_BEHIND; back += step)
            if (!sheet_has(c.seen, c.shape, poses[i].row - down * back, poses[i].col - !down * back,
                           poses[i].vertical))
                return false;
    return true;
}

/* Moves a side's three frontier poses as far as they can run, and returns the rounds that saves. */
static __attribute__((noinline, unused)) int run_along_avenue(corridor c,
                                                              pivot_pose poses[AVENUE_LANES])
{
    const int uprights = poses[0].vertical + poses[1].vertical + poses[2].vertical;
    const bool down = uprights == 2;
    if (uprights % AVENUE_LANES == 0)
        return 0;
    const int odd = poses[0].vertical != down ? 0 : poses[1].vertical != down ? 1 : 2;
    const pivot_pose cross = poses[odd];
    const int lead = down ? cross.row : cross.col, edge = down ? cross.col : cross.row;
    unsigned sides = 0;
    int least = lead;
    for (int i = 0; i < AVENUE_LANES; i++) {
        const int along = down ? poses[i].row : poses[i].col;
        const unsigned lane = (down ? poses[i].col : poses[i].row) - edge;
        if (lane > 1 || along > lead || along < lead - 1)
            return 0;
        sides |= (i != odd) << lane;
        least = along < least ? along : least;
    }
    const int step = has_seen_behind(c, poses, down, 1) ? 1 : -1;
    if (sides != 3 || (step < 0 && !has_seen_behind(c, poses, down, -1)))
        return 0;

    const int from = step > 0 ? least - 1 : lead + 1;
    const int clear = down ? blocks_down(c, from, edge, step) : blocks_across(c, edge, from, step);
    const int rounds = (clear - 2 - (lead - least)) / DEPTH;
    for (int i = 0; rounds > 0 && i < AVENUE_LANES; i++)
        run_pose(c, &poses[i], down, step * rounds * DEPTH);
    return rounds > 0 ? rounds : 0;
}

#endif
