/* The route of `jump`: back from stop to stop, with a straight line of poses for each jump. */
#ifndef PIVOT_JUMP_TRACE_H
#define PIVOT_JUMP_TRACE_H

#include "common/route.h"
#include "jump/stops.h"

INLINE packed_pose packed_step(unsigned direction)
{
    static const packed_pose steps[DIRECTIONS] = {[RIGHT] = UINT64_C(1) << 32,
                                                  [LEFT] = -(UINT64_C(1) << 32),
                                                  [DOWN] = UINT64_C(1) << 16,
                                                  [UP] = -(UINT64_C(1) << 16)};
    return steps[direction];
}

INLINE packed_pose pose_of(const jump_maps *m, position block, unsigned side)
{
    const uint32_t bit = bit_of(block - m->origin, RIGHT), pitch = 8 * m->pitch[0];
    return pose_pack(bit / pitch + (side == DOWN), bit % pitch + (side == RIGHT), side < DOWN);
}

enum { GROUP = 8, LONG_LINE = 4 * GROUP };

typedef uint16_t pose_fields __attribute__((vector_size(16)));

/* The fields of a group of poses that are all the same. */
INLINE void group_of(pose_fields group[3], packed_pose pose)
{
    typedef packed_pose two_poses __attribute__((vector_size(16)));
    const pose_fields p = (pose_fields)(two_poses){pose, pose};
    group[0] = SHUFFLE(p, p, 1, 2, 3, 1, 2, 3, 1, 2);
    group[1] = SHUFFLE(p, p, 3, 1, 2, 3, 1, 2, 3, 1);
    group[2] = SHUFFLE(p, p, 2, 3, 1, 2, 3, 1, 2, 3);
}

/* Writes whole groups of poses, of which the last is `pose` at `end`, three vectors for each. */
INLINE void write_groups(pivot_pose *end, ptrdiff_t groups, packed_pose pose, unsigned direction)
{
    static const pose_fields from_end[3] = {
        {7, 7, 7, 6, 6, 6, 5, 5}, {5, 4, 4, 4, 3, 3, 3, 2}, {2, 2, 1, 1, 1, 0, 0, 0}};
    pose_fields group[3], step[3];
    group_of(group, pose);
    group_of(step, direction < DOWN ? pose_pack(0, direction & 1 ? UINT16_MAX : 1, 0)
                                    : pose_pack(direction & 1 ? UINT16_MAX : 1, 0, 0));
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++)
        group[i] -= step[i] * from_end[i];
    for (char *to = (char *)(end + 1); groups > 0; groups--)
#pragma GCC unroll 3
        for (int i = 2; i >= 0; i--) {
            memcpy(to -= sizeof *group, &group[i], sizeof *group);
            group[i] -= step[i] * GROUP;
        }
}

/* Writes route[first] to route[last], which go in one direction and end on `pose`. It works in
 * groups, as most lines are short and their lengths random, so it may overwrite earlier poses. */
INLINE void write_line(pivot_pose *route, ptrdiff_t first, ptrdiff_t last, packed_pose pose,
                       unsigned direction)
{
    const packed_pose step = packed_step(direction);
    if (__builtin_expect(last - first >= LONG_LINE, false)) {
        const ptrdiff_t groups = (last - first) / GROUP;
        write_groups(route + last, groups, pose, direction);
        last -= groups * GROUP;
        pose -= groups * GROUP * step;
    }
    for (; last >= first && last >= GROUP; last -= GROUP)
#pragma GCC unroll 8
        for (int i = 0; i < GROUP; i++, pose -= step)
            pose_store_backwards(route + last - i, pose);
    for (; last >= first; last--, pose -= step)
        route[last] = pose_unpack(pose);
}

/* Writes the route from the start to one side of a stop. stops[0] stands for the start. */
INLINE void trace_stops(const jump_maps *m, const stop *stops, size_t index, size_t side,
                        pivot_pose *route)
{
    for (stop s = stops[index]; index != 0;) {
        const size_t direction = direction_of(s), source = s.label >> SOURCE & 3;
        const uint32_t last = distance_of(s);

        /* A pose that is not among the nearest is one move from any that is. */
        side = select_by(nearest_of(s) >> side & 1, side, __builtin_ctz(nearest_of(s)));
        const packed_pose pose = pose_of(m, s.block, side);
        const bool kept_its_side = (source == direction) & (side != (direction ^ 1));
        side = select_by(kept_its_side, side, source);
        s = stops[index = s.label >> PARENT];
        write_line(route, distance_to(s, side), last, pose, direction);
    }
}

#endif
