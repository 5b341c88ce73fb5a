#include "trace.h"

#include <stdlib.h>

static trail now;

void trace_step(unit kind, area worked_on)
{
    now.steps_of[kind]++;
    if (++now.steps == now.sampled_step)
        now.sample = worked_on;
}

static void cover(int row, int col)
{
    if (row < 0 || row >= SIDE || col < 0 || col >= SIDE)
        abort(); /* a probe has misread its solver */
    if (!now.first_step[row][col])
        now.first_step[row][col] = now.steps;
}

void trace_poses(int row, int col, uint64_t flat, uint64_t upright)
{
    for (int bit = 0; bit < 64; bit++) {
        if ((flat | upright) >> bit & 1)
            cover(row, col + bit);
        if (flat >> bit & 1)
            cover(row, col + bit + 1);
        if (upright >> bit & 1)
            cover(row + 1, col + bit);
    }
}

const void *trace_workspace(void)
{
    return now.workspace;
}

trail trace_solve(const pivot_solver *solver, const pivot_board *board)
{
    void *workspace = pivot_workspace_new(solver, SIDE, SIDE, NULL);
    if (!workspace)
        return (trail){.moves = PIVOT_ERROR_MEMORY};
    now = (trail){0};
    for (int run = 0; run < 2; run++) { /* the first finds out which step is the middle one */
        now = (trail){.sampled_step = (now.steps + 1) / 2, .workspace = workspace};
        now.moves = pivot_solve_in(solver, board, NULL, workspace, NULL);
    }
    free(workspace);
    return now;
}
