/* open: no walls. */
#include "family.h"

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    (void)request, (void)board, (void)error;
    return true;
}

const pivot_family pivot_family_open = {
    .name = "open",
    .summary = "no walls",
    .min_side = PIVOT_MIN_SIDE,
    .build = build,
};
