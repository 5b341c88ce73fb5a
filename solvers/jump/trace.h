/* The route of `jump`: back from stop to stop, with a straight line of poses for each jump. */
#ifndef PIVOT_JUMP_TRACE_H
#define PIVOT_JUMP_TRACE_H

#include "common/route.h"
#include "jump/stops.h"

INLINE packed_pose pose_of(const jump_maps *m, position block, unsigned side)
{
    const uint32_t bit = bit_of(block - m->origin, RIGHT), pitch = 8 * m->pitch[0];
    return pose_pack(bit / pitch + (side == DOWN), bit % pitch + (side == RIGHT), side < DOWN);
}

/* The fields of consecutive poses. The last field of a vector is the last of a pose. */
typedef uint16_t pose_fields __attribute__((vector_size(sizeof(lanes))));

enum { FIELDS = sizeof(pose_fields) / 2, POSES_PER_STORE = FIELDS / 3, GROUP = 10 };

/* The same pose in every place. */
INLINE pose_fields fields_of(packed_pose pose)
{
    /* Each word begins one field later in the pose than the word before. */
    const lanes skipped = ((lanes){LANES_FROM(0)} + 3 - LANES % 3) % 3 * 16;
    const lanes all = (lanes){0} + (pose >> 16);
    return (pose_fields)(all >> skipped | all << (48 - skipped));
}

/* For each field, how many poses follow its own. */
INLINE pose_fields poses_after(void)
{
    static const uint16_t widest[4 * MAX_LANES] = {10, 10, 9, 9, 9, 8, 8, 8, 7, 7, 7,
                                                   6,  6,  6, 5, 5, 5, 4, 4, 4, 3, 3,
                                                   3,  2,  2, 2, 1, 1, 1, 0, 0, 0};
    return (pose_fields)lanes_load(widest + 4 * MAX_LANES - FIELDS);
}

/* Writes route[first] to route[last], which go in one direction and end on `pose`. It works in
 * groups, as most lines are short and their lengths random, so it may overwrite earlier poses. */
INLINE void write_line(pivot_pose *route, ptrdiff_t first, ptrdiff_t last, packed_pose pose,
                       unsigned direction)
{
    /* Each field wraps round by itself. */
    static const packed_pose field_steps[DIRECTIONS] = {[RIGHT] = ONE_COL,
                                                        [LEFT] = UINT16_MAX * ONE_COL,
                                                        [DOWN] = ONE_ROW,
                                                        [UP] = UINT16_MAX * ONE_ROW};
    const pose_fields steps = fields_of(field_steps[direction]);
    pose_fields fields = fields_of(pose) - steps * poses_after();
    ptrdiff_t left = last;
    for (; left >= first && left >= GROUP; left -= GROUP)
#pragma GCC unroll 5
        for (int i = 0; i < GROUP; i += POSES_PER_STORE, fields -= steps * POSES_PER_STORE)
            lanes_store((char *)(route + left + 1 - i) - sizeof fields, (lanes)fields);
    const pivot_pose end = pose_unpack(pose), step = pose_unpack(field_steps[direction]);
    for (; left >= first; left--)
        route[left] = (pivot_pose){end.row - (last - left) * step.row,
                                   end.col - (last - left) * step.col, end.vertical};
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
