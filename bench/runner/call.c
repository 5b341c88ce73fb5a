#include "runner/call.h"

#include <malloc.h>
#include <stdlib.h>

/* Each row is an allocation of its own, as the judge's are. */
void pivot_call_prepare(const pivot_entry *entry, const pivot_board *board, pivot_call *call)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    *call = (pivot_call){.pivot_rows = rows, .pivot_cols = cols};
    /* The solution may reorder its row pointers, so a second list keeps them for us. */
    call->pivot_cells = calloc(2 * (size_t)rows, sizeof(int *));
    for (int r = 0; r < rows; r++) {
        const uint64_t *free_bits = pivot_board_row(board, r);
        int *row = malloc((size_t)cols * sizeof *row);
        if (!row || !call->pivot_cells)
            abort();
        for (int c = 0; c < cols; c++)
            row[c] = !(free_bits[c / 64] >> c % 64 & 1);
        call->pivot_cells[r] = call->pivot_cells[rows + r] = row;
    }
    entry->pivot_prepare(call);
}

void pivot_call_release(const pivot_entry *entry, pivot_call *call)
{
    entry->pivot_release(call);
    for (int r = 0; r < call->pivot_rows; r++)
        free(call->pivot_cells[call->pivot_rows + r]);
    free(call->pivot_cells);
}

void pivot_fix_heap_thresholds(void)
{
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
}
