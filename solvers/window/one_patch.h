/* A board that fits in one patch: a layer from each end at a time, all in registers.
 *
 * A layer must wait for the one before, so the processor has time to make the other end's too. */
#ifndef PIVOT_WINDOW_ONE_PATCH_H
#define PIVOT_WINDOW_ONE_PATCH_H

#include "common/route.h"
#include "window/sheet.h"
#include "window/walk.h"

/* For a path, in uint16_t: the layers of one end. Every pose is in a layer of one end at most. */
INLINE size_t one_patch_layers_length(int rows, int cols)
{
    return LAYERS_LENGTH(rows * cols + 1);
}

INLINE terrain one_patch_terrain(const pivot_board *board)
{
    half_patch upper[4], lower[4] = {{0}}; /* the guard words follow a row of one word */
    cut_words(upper, board_row(board, 0), 1, 8);
    if (board->rows > PATCH_SIDE / 2)
        cut_words(lower, board_row(board, 8), 1, 8);
    const patch cells = patch_of_halves(upper[0], lower[0]);
    const patch below = without(moved_up(cells), patch_row(PATCH_SIDE - 1, UINT16_MAX));
    const pose_patch fits = {both(cells, moved_left(cells, 1)), both(cells, below)};
    return (terrain){fits, both(fits.upright, moved_left(fits.upright, 1))};
}

INLINE bool has_grown(pose_patch before, pose_patch after)
{
    const pose_patch fresh = poses_without(after, before);
    return patch_any(either(fresh.flat, fresh.upright));
}

/* Only a solve for a path needs memory. */
INLINE int one_patch_search(const pivot_board *board, uint16_t *memory, pivot_path *path)
{
    const int rows = board->rows, cols = board->cols;
    const terrain ground = one_patch_terrain(board);
    const pose_patch goal = {patch_row(rows - 1, 1 << (cols - 2)),
                             patch_row(rows - 2, 1 << (cols - 1))};
    uint16_t *const layers[2] = {memory,
                                 path ? memory + one_patch_layers_length(rows, cols) : NULL};
    for (int side = 0; path && side < 2; side++)
        layers_begin(layers[side], &ground);

    pose_patch from_start = {.flat = patch_row(0, 1)}, from_goal = poses_in_both(goal, ground.fits);
    for (int layer = 0;; layer++) {
        if (path) {
#pragma GCC unroll 2
            for (int side = 0; side < 2; side++) {
                layers_clear_gaps(layers[side], layer);
                layers_add(layers[side], layer, side ? from_goal : from_start);
            }
        }
        const pose_patch next_start = patch_step(&ground, from_start);
        const pose_patch next_goal = patch_step(&ground, from_goal);
        if (poses_meet(next_start, next_goal)) {
            const bool sooner = poses_meet(next_start, from_goal);
            const int before = layer + 1, after = before - sooner;
            if (!path)
                return before + after;
            if (!path_claim(path, before + after))
                return PIVOT_ERROR_PATH;
            const size_t met = any_pose(poses_in_both(next_start, sooner ? from_goal : next_goal));
            path->poses[before] = pose_at((pivot_pose){0}, met);
            walk_both_ways((walk[]){{layers[0], {0}, met, before, path->poses},
                                    {layers[1], {0}, met, after, path->poses + before + after}});
            return before + after;
        }
        if (!has_grown(from_start, next_start) || !has_grown(from_goal, next_goal))
            return PIVOT_NO_ROUTE;
        from_start = next_start;
        from_goal = next_goal;
    }
}

#endif
