/* Reports each window, as `window` adds what it reached to its side's sheet. */
#include "trace.h"
#include "window/sheet.h"

INLINE pose_patch probed_add(uint16_t *sheet, place at, pose_patch reached)
{
    const int shift = __builtin_ctz(shift_stays(patch_row(0, 1), at.shift).slabs[0][0]);
    const int top = at.offset % (2 * at.height) - TOP_MARGIN;
    const int left = at.offset / (2 * at.height) * PATCH_SIDE + shift - LEFT_MARGIN;
    uint16_t flat[PATCH_SIDE], upright[PATCH_SIDE];
    patch_store(flat, reached.flat);
    patch_store(upright, reached.upright);
    trace_step(WINDOW, (area){top, left, PATCH_SIDE, PATCH_SIDE});
    for (int row = 0; row < PATCH_SIDE; row++)
        trace_poses(top + row, left, flat[row], upright[row]);
    return sheet_add(sheet, at, reached);
}
#define sheet_add probed_add
