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

/* The walk from a pose that a side reached in `moves` moves of this round, to the round's frontier.
 * It makes the layers, which grow from the labels. They are wrong next to the window's top and
 * bottom edges, but by no more rows than their number, and so never where the walk looks. */
INLINE walk walk_to_labels(arena a, uint16_t *layers, int side, size_t round, pivot_pose from,
                           int moves, pivot_pose *end)
{
    /* In the other grid, the window around the pose is four tiles of this round's. */
    const tile_spot spot = spot_of(a, side, ~round & 1, from.row, from.col);
    const terrain ground = terrain_of(sheet_read(a.memory, window_of(a, spot.tile)));
    const uint16_t *tiles =
        tile_rows(a, spot.tile) + kind_of(a, spot.tile)->to_next + to_labels(a, round);
    pose_patch reached = {patch_load(tiles), patch_load(tiles + a.height)};
    swap_bytes(&reached.flat, &reached.upright, kind_of(a, spot.tile));
    reached = poses_in_both(reached, ground.fits); /* beside the board lies another set */

    layers_begin(layers, &ground);
    layers_add(layers, 0, reached);
#pragma GCC unroll 4
    for (int i = 1; i < moves; i++) {
        reached = patch_step(&ground, reached);
        layers_add(layers, i, reached);
    }
    const int row = DEPTH + spot.row, col = DEPTH + spot.col;
    return (walk){.layers = layers,
                  .corner = {.row = from.row - row, .col = from.col - col},
                  .pose = from.vertical * UPRIGHT_BIT + row * PATCH_SIDE + col,
                  .moves = moves,
                  .end = end};
}

typedef struct {
    alignas(64) uint16_t layers[LAYERS_LENGTH(DEPTH)];
} side_layers;

/* Takes each side's pose so many moves back, to the frontier of its round. `ends` are the first
 * and the last place in the route. */
INLINE void trace_round(arena a, side_layers memory[2], const size_t rounds[2], pivot_pose poses[2],
                        const int moves[2], pivot_pose *const ends[2])
{
    walk walks[2] = {walk_to_labels(a, memory[START_SIDE].layers, START_SIDE, rounds[START_SIDE],
                                    poses[START_SIDE], moves[START_SIDE],
                                    ends[START_SIDE] + DEPTH * rounds[START_SIDE]),
                     walk_to_labels(a, memory[GOAL_SIDE].layers, GOAL_SIDE, rounds[GOAL_SIDE],
                                    poses[GOAL_SIDE], moves[GOAL_SIDE],
                                    ends[GOAL_SIDE] - DEPTH * rounds[GOAL_SIDE])};
    walk_both_ways(walks);
    for (int side = START_SIDE; side <= GOAL_SIDE; side++)
        poses[side] = pose_at(walks[side].corner, walks[side].pose);
}

/* Writes the route through a pose that the two sides reached in so many moves of a round. That of
 * the start is `lead` rounds later than `round`. */
INLINE void trace(arena a, pivot_pose meeting, size_t round, size_t lead, const int moves[2],
                  pivot_path *path)
{
    pivot_pose *const ends[2] = {path->poses, path->poses + path->length - 1};
    pivot_pose poses[2] = {meeting, meeting};
    side_layers memory[2];
    for (int side = START_SIDE; side <= GOAL_SIDE; side++)
        for (int layer = 0; layer < DEPTH; layer++)
            layers_clear_gaps(memory[side].layers, layer);
    path->poses[DEPTH * (round + lead) + moves[START_SIDE]] = meeting;
    static const int start_only[2] = {DEPTH, 0};
    for (size_t left = lead + 1; left-- > 0; moves = start_only)
        trace_round(a, memory, (const size_t[]){round + left, round}, poses, moves, ends);
    while (round-- > 0)
        trace_round(a, memory, (const size_t[]){round, round}, poses, (const int[]){DEPTH, DEPTH},
                    ends);
}

#endif
