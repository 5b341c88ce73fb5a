/* The way back from the meeting to both ends, a window at a time.
 *
 * The search leaves every frontier as labels, in a set for its side and its round modulo 4. A pose
 * within DEPTH moves of one that round r + 1 begins with cannot have been first reached four rounds
 * before or after r. So the labels tell which of those poses are DEPTH moves nearer. */
#ifndef PIVOT_WINDOW_TRACE_H
#define PIVOT_WINDOW_TRACE_H

#include "common/route.h"
#include "window/frontier.h"
#include "window/walk.h"

/* From a pose that a side reached in `moves` moves of this round, back to the round's frontier. The
 * poses after it go to route[step], route[2 * step] and so on. Returns the last. */
INLINE pivot_pose trace_round(arena a, uint16_t *layers, int side, size_t round, pivot_pose from,
                              int moves, pivot_pose *route, ptrdiff_t step)
{
    /* In the other grid, the window around the pose is four tiles of this round's. */
    const tile_spot spot = spot_of(a, side, ~round & 1, from.row, from.col);
    const terrain ground = terrain_of(sheet_read(a.memory, window_of(a, spot.tile)));
    const uint16_t *tiles =
        tile_rows(a, spot.tile) + kind_of(a, spot.tile)->to_next + to_labels(a, round);
    pose_patch labels = {patch_load(tiles), patch_load(tiles + a.height)};
    swap_bytes(&labels.flat, &labels.upright);

    layers_begin(layers, &ground);
    const uint16_t bit = 1 << (DEPTH + spot.col), upright_bit = bit * from.vertical;
    pose_patch reached = {patch_row(DEPTH + spot.row, bit ^ upright_bit),
                          patch_row(DEPTH + spot.row, upright_bit)};
#pragma GCC unroll 4
    for (int i = 0; i < moves; i++) {
        layers_add(layers, i, reached);
        reached = patch_step(&ground, reached);
    }
    const pivot_pose corner = {.row = from.row - DEPTH - spot.row,
                               .col = from.col - DEPTH - spot.col};
    const unsigned end = any_pose(poses_in_both(reached, labels));
    layers_walk(layers, corner, end, moves, route, step);
    return pose_at(corner, end);
}

/* Writes the route through a pose that is so many moves from the start, and from the goal. */
INLINE void trace(arena a, pivot_pose meeting, int before, int after, pivot_pose *route)
{
    pivot_pose *const origins[2] = {route, route + before + after};
    pivot_pose poses[2] = {meeting, meeting};
    int left[2] = {before, after};
    alignas(64) uint16_t layers[LAYERS_LENGTH(DEPTH)];
    for (int moves = 0; moves < DEPTH; moves++)
        layers_clear_gaps(layers, moves);
    route[before] = meeting;
    for (int side = START_SIDE; side <= GOAL_SIDE; side++) {
        const ptrdiff_t outwards = 1 - 2 * side;
        if (left[side] % DEPTH)
            poses[side] =
                trace_round(a, layers, side, left[side] / DEPTH, meeting, left[side] % DEPTH,
                            origins[side] + outwards * left[side], -outwards);
        left[side] /= DEPTH;
    }

    /* A round must wait for the one before, so the sides take turns, and the processor runs both.
     */
    for (int round = left[START_SIDE] - 1; round >= 0; round--)
#pragma GCC unroll 2
        for (int side = START_SIDE; side <= GOAL_SIDE; side++) {
            const ptrdiff_t outwards = 1 - 2 * side;
            if (round < left[side])
                poses[side] =
                    trace_round(a, layers, side, round, poses[side], DEPTH,
                                origins[side] + outwards * (round + 1) * DEPTH, -outwards);
        }
}

#endif
