/* Reports each window, as `window` tests what it reached against the other side. */
#include "trace.h"
#include "window/sheet.h"

INLINE bool probed_meets(const uint16_t *sheet, place at, pose_patch reached)
{
    const int top = at.offset % (2 * at.height) - MARGIN;
    const int left = at.offset / (2 * at.height) * PATCH_SIDE + at.shift - MARGIN;
    uint16_t flat[PATCH_SIDE], upright[PATCH_SIDE];
    patch_store(flat, reached.flat);
    patch_store(upright, reached.upright);
    trace_step(WINDOW, (area){top, left, PATCH_SIDE, PATCH_SIDE});
    for (int row = 0; row < PATCH_SIDE; row++)
        trace_poses(top + row, left, flat[row], upright[row]);
    return sheet_meets(sheet, at, reached);
}
#define sheet_meets probed_meets
