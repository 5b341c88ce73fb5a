/* Reports each stop that `jump` goes on from. The corridors that it jumps over stay white. */
#include "jump/stops.h"
#include "trace.h"

INLINE area area_of(const jump_maps *m, position block)
{
    const size_t bit = bit_of(block - m->origin, RIGHT), pitch = 8 * m->pitch[0];
    return (area){bit / pitch, bit % pitch, 2, 2};
}

INLINE stop *probed_jump_from(const jump_maps *m, stop from, size_t index, stop *end)
{
    const area block = area_of(m, from.block);
    trace_step(BLOCK, block);
    trace_poses(block.row, block.col, 0, 3);
    return jump_from(m, from, index, end);
}
#define jump_from probed_jump_from
