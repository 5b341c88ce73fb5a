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

/* The earlier stages reach the same layers, but not a row at a time. Draw the search that follows.
 */
#include "sweep/attempt.h"
#include "sweep/probe.h"
#define sweep_probe(board, workspace, path, words) ((void)(board), (void)(workspace), GAVE_UP)
#define sweep_passes(board, workspace, path, words, patience) \
    ((void)(workspace), (void)(path), (void)(patience), GAVE_UP)
