/* Reports each row that a sweep opens or advances. */
#include "sweep/rows.h"
#include "trace.h"

INLINE void report_row(sweep s, int row)
{
    const sweep_places reached = sweep_row_at(s, row)->reached;
    trace_step(ROW, (area){row, 0, 1, SIDE});
    trace_poses(row, 0, reached.flat, reached.upright);
}

INLINE bool probed_advance(sweep s, int row, int layer, sweep_above *above)
{
    const bool grew = sweep_advance(s, row, layer, above);
    report_row(s, row);
    return grew;
}
#define sweep_advance probed_advance

INLINE int probed_open(sweep s, int depth, int layer, sweep_above *above)
{
    const int opened = sweep_open(s, depth, layer, above);
    for (int row = depth; row < opened; row++)
        report_row(s, row);
    return opened;
}
#define sweep_open probed_open

/* The attempt reaches the same layers, but its lanes are not rows. Draw the search that follows. */
#include "sweep/attempt.h"
#define sweep_attempt_distance(board, workspace, patience) ((void)(patience), SWEEP_GAVE_UP)
