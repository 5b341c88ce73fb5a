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

/* Writes route[first] to route[last], which go in one direction and end on `pose`. It works in
 * groups, as most lines are short and their lengths random, so it may overwrite earlier poses. */
INLINE void write_line(pivot_pose *route, ptrdiff_t first, ptrdiff_t last, packed_pose pose,
                       unsigned direction)
{
    enum { GROUP = 8 };
    const packed_pose step = packed_step(direction);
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
