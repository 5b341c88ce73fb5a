/* Reports each stop that `jump` goes on from. The corridors that it jumps over stay white. */
#include "jump/stops.h"
#include "trace.h"

INLINE area area_of(const jump_maps *m, position block)
{
    const size_t bit = bit_of(block - m->origin, RIGHT), pitch = 8 * m->pitch[0];
    return (area){bit / pitch, bit % pitch, 2, 2};
}

INLINE void report(const jump_maps *m, position at)
{
    const area block = area_of(m, at);
    trace_step(BLOCK, block);
    trace_poses(block.row, block.col, 0, 3);
}

INLINE stop *probed_jump_from(const jump_maps *m, stop from, size_t index, exits e, stop *end)
{
    report(m, from.block);
    return jump_from(m, from, index, e, end);
}
#define jump_from probed_jump_from

INLINE size_t probed_round_corner(const jump_maps *m, stop *at, size_t index, size_t on)
{
    const position corner = at->block;
    const size_t next = round_corner(m, at, index, on);
    if (next != DIRECTIONS)
        report(m, corner);
    return next;
}
#define round_corner probed_round_corner
