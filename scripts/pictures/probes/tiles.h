/* Reports each tile that `wavefront` steps. Its one strip opens the workspace. */
#include "simd/strips.h"
#include "trace.h"

INLINE poses probed_tile_step(const tile *t, carry *above)
{
    const int top = (t - (const tile *)trace_workspace()) * LANES;
    const poses next = tile_step(t, above);
    trace_step(TILE, (area){top, 0, LANES, SIDE});
    for (int lane = 0; lane < LANES; lane++)
        trace_poses(top + lane, 0, next.flat[lane], next.upright[lane]);
    return next;
}
#define tile_step probed_tile_step
