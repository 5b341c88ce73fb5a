/* Reports each pose that a queue solver expands. */
#include "queue/moves.h"
#include "trace.h"

INLINE void probed_expand(search *s, grid g, size_t from, unsigned ways)
{
    const pivot_pose pose = grid_public_pose(g, from);
    trace_step(POSE, (area){pose.row, pose.col, 1 + pose.vertical, 2 - pose.vertical});
    trace_poses(pose.row, pose.col, !pose.vertical, pose.vertical);
    expand(s, g, from, ways);
}
#define expand probed_expand
